#pragma once

#include "core/puzzles/kalah/kalah_players.h"

namespace lab {

extern const Puzzle kalahPuzzle;

class KalahSetup final : public MatchSetup {
public:
    enum class Task : std::uint8_t { Best, Outcomes };
    static constexpr int mostSeeds = 12;
    static constexpr int deepestLimit = 200;

    Task task = Task::Best;
    /// In each house of the usual start.
    int seeds = 4;
    KalahBoard start = KalahBoard::opening(6, 4, Capture::Occupied);
    std::vector<House> moves;
    /// Whether the side to move after the last of them has given up.
    bool resigned = false;
    std::array<KalahPlayer, 2> players;
    bool computerResigns = false;
    bool showsOdds = true;

    /// Begins a new game from there.
    void startFrom(const KalahBoard &board);
    bool startsAsUsual() const
    {
        return start.pits == KalahBoard::opening(start.houses, seeds, start.capture).pits;
    }
    const KalahPlayer &playerOf(Seat seat) const { return players.at(static_cast<std::size_t>(seat)); }

    /// The position after that many of the moves, once settled.
    const KalahBoard &positionAt(std::size_t played) const { return positions_[played]; }
    const KalahBoard &position() const { return positionAt(shownPly()); }
    KalahBoard after(std::span<const Place> line) const;

    const Puzzle &puzzle() const override { return kalahPuzzle; }
    std::unique_ptr<Setup> clone() const override { return std::make_unique<KalahSetup>(*this); }
    Result<> settle() override;
    bool searchesLike(const Setup &other) const override;
    std::vector<Algorithm> algorithms() const override;
    QString statement() const override;
    QString summarise(const Answer &answer) const override;
    QString nameOf(Place place) const override;

    QString playerName(Side side) const override;
    QString finiteValueText(Cost value) const override { return marginText(value); }
    std::vector<Place> movesAfter(std::span<const Place> line) const override;
    QString moveLabel(std::span<const Place> line) const override;
    QString describeMove(std::span<const Place> line) const override;
    QString describeEnding(std::span<const Place> line, Cost value) const override;
    QString orderingRule() const override;

    QStringList moveList() const override;
    std::size_t plyCount() const override { return moves.size(); }
    bool isOver() const override { return position().isOver() || (resigned && shownPly() == moves.size()); }
    bool isComputerAt(std::size_t played) const override;
    bool isOpponentComputer() const override;
    QString situation() const override;
    Decision decide(bool asHint, const Supervisor &supervisor) const override;
    Ranking rankMoves(Place played, const Supervisor &supervisor) const override;
    Place moveAt(std::size_t played) const override;
    bool personHasWon() const override;
    QString ruleOfPlay() const override;
    void askForBestMove() override { task = Task::Best; }
    void play(Place move) override;
    void takeBackTo(std::size_t played) override;
    void resign() override;

private:
    std::vector<KalahBoard> positions_;
};

} // namespace lab
