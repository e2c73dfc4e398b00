// Trains the chess engine's network. Each line of the input is a FEN, a tab, and the position's worth to
// White in pawns. The loss is the squared error in expected score, so that close positions matter most.

#include "core/puzzles/chess/engine/network.h"
#include "core/puzzles/chess/rules/fen.h"

#include <QCommandLineParser>
#include <QSaveFile>
#include <QtEndian>

#include <cmath>
#include <cstdio>
#include <iostream>
#include <numbers>
#include <random>
#include <span>

namespace lab::bench {
namespace {

using namespace chess;
using fast::Network;

constexpr std::size_t batchSize = 2048;
constexpr float firstPace = 2e-3F;
constexpr std::size_t mostPieces = 32;
/// An output weight times a sum must fit 16 bits, and so must the sums of a full board.
constexpr float largestWeight = 1.98F;

using Row = std::array<float, Network::width>;
/// The rows of a network, in the order of its file.
using Rows = std::vector<Row>;
constexpr std::size_t emptyBoardRow = Network::inputCount;
constexpr std::size_t firstOutputRow = emptyBoardRow + 1;
constexpr std::size_t rowCount = firstOutputRow + (2 * Network::stageCount);

struct Sample {
    /// As the side to move sees the pieces, and as its opponent does.
    std::array<std::array<std::uint16_t, mostPieces>, 2> inputs{};
    std::uint8_t pieces = 0;
    std::uint8_t stage = 0;
    float material = 0;
    float expectedScore = 0;
};

float scoreOf(float output)
{
    return 1 / (1 + std::exp(-output));
}

Sample sampleOf(const Position &position, float pawnsForWhite)
{
    constexpr float perCentipawn = 1.0F / Network::centipawnsPerOutput;
    const Colour mover = position.sideToMove();
    const std::array views{fast::Viewpoint(position, mover), fast::Viewpoint(position, opponentOf(mover))};
    Sample sample{.stage = static_cast<std::uint8_t>(fast::stageOf(position)),
                  .material = static_cast<float>(fast::materialLead(position)) * perCentipawn,
                  .expectedScore =
                      scoreOf(pawnsForWhite * (mover == Colour::White ? 100.0F : -100.0F) * perCentipawn)};
    for (const Colour colour : colours)
        for (const Square square : SquaresOf(position.pieces(colour))) {
            for (std::size_t side = 0; side < views.size(); ++side)
                sample.inputs[side][sample.pieces] = static_cast<std::uint16_t>(
                    views[side].inputOf({colour, position.kindAt(square)}, square));
            ++sample.pieces;
        }
    return sample;
}

Result<std::vector<Sample>> readSamples()
{
    std::vector<Sample> samples;
    for (std::string line; std::getline(std::cin, line);) {
        const QStringList fields = QString::fromStdString(line).split(u'\t');
        const Result<Position> position = parseFen(fields.first());
        bool isNumber = false;
        const float pawns = fields.last().toFloat(&isNumber);
        if (!position || !isNumber)
            return failure(QString("line %1 is not a FEN, a tab and a number").arg(samples.size() + 1));
        samples.push_back(sampleOf(*position, pawns));
    }
    return samples;
}

void addTo(Row &sum, const Row &row)
{
    std::ranges::transform(sum, row, sum.begin(), std::plus());
}

/// Stochastic gradient descent by the Adam rule.
class Trainer {
public:
    explicit Trainer(std::mt19937 &random)
    {
        std::uniform_real_distribution<float> small(-0.08F, 0.08F);
        for (Row &row : weights_)
            std::ranges::generate(row, [&] { return small(random); });
        weights_[emptyBoardRow].fill(0.2F);
    }

    double meanError(std::span<const Sample> samples)
    {
        double total = 0;
        for (const Sample &sample : samples)
            total += std::pow(static_cast<double>(predict(sample) - sample.expectedScore), 2);
        return total / static_cast<double>(samples.size());
    }

    void learn(std::span<const Sample> batch, float pace)
    {
        for (const Sample &sample : batch)
            addSlopes(sample, predict(sample));
        for (std::size_t row = 0; row < rowCount; ++row)
            for (std::size_t unit = 0; unit < Network::width; ++unit) {
                const float slope = std::exchange(slopes_[row][unit], 0.0F);
                float &drift = drifts_[row][unit];
                float &spread = spreads_[row][unit];
                drift += 0.1F * (slope - drift);
                spread += 0.001F * ((slope * slope) - spread);
                const float moved = weights_[row][unit] - (pace * drift / (std::sqrt(spread) + 1e-5F));
                weights_[row][unit] = std::clamp(moved, -largestWeight, largestWeight);
            }
    }

    QByteArray file() const
    {
        QByteArray bytes;
        for (std::size_t row = 0; row < rowCount; ++row)
            for (const float weight : weights_[row]) {
                const auto unit =
                    static_cast<float>(row < firstOutputRow ? Network::sumUnit : Network::outputUnit);
                std::array<char, 2> number{};
                qToLittleEndian(static_cast<std::int16_t>(std::lround(weight * unit)), number.data());
                bytes.append(number.data(), number.size());
            }
        return bytes;
    }

private:
    static std::size_t outputRow(const Sample &sample, std::size_t side)
    {
        return firstOutputRow + (std::size_t{2} * sample.stage) + side;
    }

    /// Leaves the clipped sums in `hidden_`.
    float predict(const Sample &sample)
    {
        float output = sample.material;
        for (std::size_t side = 0; side < hidden_.size(); ++side) {
            Row sums = weights_[emptyBoardRow];
            for (const std::uint16_t input : std::span(sample.inputs[side]).first(sample.pieces))
                addTo(sums, weights_[input]);
            const Row &outputs = weights_[outputRow(sample, side)];
            for (std::size_t unit = 0; unit < Network::width; ++unit) {
                sums[unit] = std::clamp(sums[unit], 0.0F, 1.0F);
                output += sums[unit] * sums[unit] * outputs[unit];
            }
            hidden_[side] = sums;
        }
        return scoreOf(output);
    }

    void addSlopes(const Sample &sample, float score)
    {
        const float slope = (score - sample.expectedScore) * score * (1 - score);
        for (std::size_t side = 0; side < hidden_.size(); ++side) {
            const std::size_t outputs = outputRow(sample, side);
            Row ofSums{};
            Row ofOutputs{};
            for (std::size_t unit = 0; unit < Network::width; ++unit) {
                const float sum = hidden_[side][unit];
                ofOutputs[unit] = slope * sum * sum;
                ofSums[unit] = (sum < 1 ? sum : 0) * 2 * slope * weights_[outputs][unit];
            }
            addTo(slopes_[outputs], ofOutputs);
            addTo(slopes_[emptyBoardRow], ofSums);
            for (const std::uint16_t input : std::span(sample.inputs[side]).first(sample.pieces))
                addTo(slopes_[input], ofSums);
        }
    }

    Rows weights_ = Rows(rowCount);
    Rows slopes_ = Rows(rowCount);
    Rows drifts_ = Rows(rowCount);
    Rows spreads_ = Rows(rowCount);
    std::array<Row, 2> hidden_{};
};

Result<> train(std::vector<Sample> samples, std::size_t passes, const QString &path)
{
    // The last games are held out whole: a position is much like its neighbours in the file.
    const std::span lessons = std::span(samples).first(samples.size() - (samples.size() / 100));
    const std::span exam = std::span(samples).subspan(lessons.size());
    const std::size_t batches = lessons.size() / batchSize;
    if (batches == 0)
        return failure("too few positions");
    std::mt19937 random(static_cast<unsigned>(samples.size()));
    Trainer trainer(random);
    for (std::size_t pass = 0; pass < passes; ++pass) {
        std::ranges::shuffle(lessons, random);
        for (std::size_t batch = 0; batch < batches; ++batch) {
            const float done =
                static_cast<float>((pass * batches) + batch) / static_cast<float>(passes * batches);
            trainer.learn(lessons.subspan(batch * batchSize, batchSize),
                          firstPace * (1 + std::cos(done * std::numbers::pi_v<float>)) / 2);
        }
        std::cout << "pass " << pass + 1 << ": error on unseen games " << trainer.meanError(exam) << '\n'
                  << std::flush;
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(trainer.file()) < 0 || !file.commit())
        return failure(path + ": " + file.errorString());
    return {};
}

} // namespace
} // namespace lab::bench

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser arguments;
    arguments.setApplicationDescription(
        "Trains the chess network on labelled positions from standard input.");
    arguments.addHelpOption();
    arguments.addPositionalArgument("file", "Where to write the network.");
    arguments.addOption({"passes", "Over the positions.", "N", "10"});
    arguments.process(application);
    if (arguments.positionalArguments().size() != 1)
        arguments.showHelp(2);
    std::ios::sync_with_stdio(false);
    const lab::Result<> trained = lab::bench::readSamples().and_then([&](auto samples) {
        return lab::bench::train(std::move(samples), arguments.value("passes").toUInt(),
                                 arguments.positionalArguments().first());
    });
    if (!trained)
        std::cerr << trained.error().message.toStdString() << '\n';
    return trained ? 0 : 1;
}
