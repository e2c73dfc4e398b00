#pragma once

#include <array>

namespace lab::chess::fast {

/// Centipawns with all pieces on the board, and with none. The evaluation blends the two.
struct Weight {
    int middlegame = 0;
    int endgame = 0;
};

template <std::size_t Size>
struct WeightRow {
    std::array<int, Size> middlegame;
    std::array<int, Size> endgame;

    constexpr Weight operator[](std::size_t index) const { return {middlegame[index], endgame[index]}; }
};

/// Ranks count from the piece's own side, files from the nearer edge, and kinds from pawn to king.
struct Weights {
    WeightRow<6> material;
    std::array<WeightRow<8>, 6> onRank;
    std::array<WeightRow<4>, 6> onFile;
    /// For knight, bishop, rook and queen, by safe squares. A queen's are counted in twos.
    std::array<WeightRow<15>, 4> mobility;

    Weight doubledPawn;
    Weight isolatedPawn;
    Weight backwardPawn;
    /// By rank.
    WeightRow<8> defendedPawn;
    WeightRow<8> pawnsAbreast;
    WeightRow<8> passedPawn;
    WeightRow<8> passerMayAdvance;
    WeightRow<8> passerHasSafePath;
    /// By rank, for each step from that king to the square before the pawn.
    WeightRow<8> passerFromOwnKing;
    WeightRow<8> passerFromEnemyKing;
    Weight unstoppablePasser;

    Weight bishopPair;
    Weight pawnOnBishopsColour;
    Weight knightOutpost;
    Weight minorBehindPawn;
    Weight rookOnOpenFile;
    Weight rookOnHalfOpenFile;

    /// For the king's file and those beside it, by the rank of the nearest pawn ahead; 0 is none.
    WeightRow<8> shelter;
    WeightRow<8> storm;
    /// By kind, for each attacked square near the enemy king, and for a check from an unguarded square.
    WeightRow<6> kingZoneAttack;
    WeightRow<6> safeCheck;
    /// Without and with a queen, by the number of pieces that attack near the enemy king.
    std::array<WeightRow<5>, 2> kingAttackers;
    /// For each attacked square next to the enemy king that nothing else defends.
    Weight weakKingSquare;

    /// By the kind under attack.
    WeightRow<6> threatByPawn;
    WeightRow<6> threatByMinor;
    WeightRow<6> threatByRook;
    Weight hangingPiece;
    Weight pawnPushThreat;
    Weight tempo;
};

/// Estimates, not fitted to any games.
inline constexpr Weights weights{
    .material = {{80, 330, 340, 450, 980, 0}, {110, 330, 345, 590, 1080, 0}},
    .onRank = {{{{0, -5, -5, 0, 5, 15, 40, 0}, {0, 0, -4, -2, 6, 20, 40, 0}},
                {{-15, -8, 0, 10, 18, 20, 5, -40}, {-15, -8, 0, 10, 12, 5, -5, -15}},
                {{-8, 4, 6, 5, 5, 8, -8, -20}, {-8, -5, 0, 3, 5, 3, 0, -3}},
                {{0, -8, -8, -8, 0, 8, 15, 12}, {-5, -6, -4, 2, 6, 8, 12, 10}},
                {{3, 5, 2, -2, -2, 0, -5, 0}, {-25, -18, 0, 12, 20, 20, 20, 12}},
                {{10, 0, -20, -35, -40, -40, -40, -40}, {-35, -10, 0, 12, 24, 30, 20, -10}}}},
    .onFile = {{{{-10, -2, 0, 6}, {2, 2, 0, -2}},
                {{-15, -3, 2, 6}, {-15, -4, 4, 10}},
                {{-4, 3, 0, 0}, {-6, 0, 2, 4}},
                {{-5, -3, 3, 7}, {0, 0, 0, -2}},
                {{-2, 0, 0, 0}, {-8, 0, 4, 8}},
                {{15, 28, -5, -20}, {-25, -2, 8, 12}}}},
    .mobility = {{{{-31, -20, -12, -6, 0, 5, 9, 14, 17}, {-40, -25, -15, -7, 0, 6, 12, 17, 22}},
                  {{-37, -26, -19, -14, -9, -4, 0, 4, 7, 11, 14, 17, 20, 22},
                   {-55, -40, -29, -20, -13, -6, 0, 6, 11, 16, 21, 25, 30, 34}},
                  {{-22, -16, -12, -8, -5, -2, 0, 2, 4, 6, 8, 10, 12, 13, 15},
                   {-59, -42, -31, -22, -14, -7, 0, 6, 12, 17, 22, 27, 32, 36, 40}},
                  {{-26, -19, -14, -10, -6, -3, 0, 3, 5, 7, 10, 12, 14, 16},
                   {-64, -46, -34, -24, -15, -7, 0, 7, 13, 19, 24, 29, 35, 39}}}},
    .doubledPawn = {-8, -20},
    .isolatedPawn = {-8, -10},
    .backwardPawn = {-6, -8},
    .defendedPawn = {{0, 0, 10, 8, 12, 25, 50, 0}, {0, 0, 8, 6, 12, 28, 40, 0}},
    .pawnsAbreast = {{0, 2, 5, 8, 18, 40, 60, 0}, {0, 0, 2, 6, 18, 45, 80, 0}},
    .passedPawn = {{0, -3, -5, -3, 12, 30, 60, 0}, {0, 4, 6, 14, 24, 45, 75, 0}},
    .passerMayAdvance = {{0, 0, 0, 2, 5, 12, 30, 0}, {0, 0, 2, 8, 16, 32, 60, 0}},
    .passerHasSafePath = {{0, 0, 0, 0, 0, 10, 30, 0}, {0, 2, 4, 10, 22, 50, 90, 0}},
    .passerFromOwnKing = {{}, {0, 0, -2, -6, -10, -13, -15, 0}},
    .passerFromEnemyKing = {{}, {0, 0, 2, 8, 15, 23, 28, 0}},
    .unstoppablePasser = {0, 250},
    .bishopPair = {25, 55},
    .pawnOnBishopsColour = {-3, -6},
    .knightOutpost = {25, 15},
    .minorBehindPawn = {6, 4},
    .rookOnOpenFile = {28, 8},
    .rookOnHalfOpenFile = {12, 6},
    .shelter = {{-20, 14, 6, -6, -8, -5, 0, 0}, {}},
    .storm = {{-5, 0, -18, -8, 0, 3, 3, 0}, {}},
    .kingZoneAttack = {{0, 5, 5, 5, 4, 0}, {0, 0, 0, 0, 3, 0}},
    .safeCheck = {{0, 50, 20, 50, 28, 0}, {0, 4, 12, 6, 14, 0}},
    .kingAttackers = {{{{0, 0, 4, 12, 20}, {}}, {{0, 0, 16, 48, 90}, {0, 0, 5, 15, 30}}}},
    .weakKingSquare = {14, 0},
    .threatByPawn = {{0, 50, 50, 60, 50, 0}, {0, 30, 40, 25, 20, 0}},
    .threatByMinor = {{4, 20, 24, 45, 40, 0}, {12, 22, 24, 20, 15, 0}},
    .threatByRook = {{0, 14, 14, 0, 50, 0}, {14, 18, 18, 0, 15, 0}},
    .hangingPiece = {12, 16},
    .pawnPushThreat = {14, 12},
    .tempo = {20, 14},
};

} // namespace lab::chess::fast
