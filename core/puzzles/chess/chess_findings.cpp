#include "core/puzzles/chess/chess_findings.h"

#include "core/formats/json_writer.h"
#include "core/puzzles/chess/engine/score.h"
#include "core/puzzles/chess/files/pgn_writer.h"
#include "core/puzzles/chess/rules/fen.h"
#include "core/puzzles/chess/rules/move_text.h"

#include <QIODevice>
#include <QLocale>

namespace lab {
namespace {

const ChessSetup &chessOf(const Setup &setup)
{
    return static_cast<const ChessSetup &>(setup);
}

QStringList legalSanOf(const chess::Position &position)
{
    QStringList names;
    for (const chess::Move move : legalMovesInBoardOrder(position))
        names.append(sanOf(position, move));
    return names;
}

Result<> writeChessGame(QIODevice &device, const TextExport::Source &source, TextFormat /*format*/,
                        const ExportWatch & /*watch*/)
{
    device.write(pgnOf(chessOf(source.setup).record).toUtf8());
    return {};
}

Result<> writeChessLine(QIODevice &device, const TextExport::Source &source, TextFormat /*format*/,
                        const ExportWatch & /*watch*/)
{
    if (!source.answer.moves)
        return failure(Text::tr("This run has no best line to write."));
    auto line = std::make_unique<ChessSetup>();
    line->open(newGame(chessOf(source.setup).position()));
    return line->playTyped(source.setup.lineNames(*source.answer.moves).join(u' ')).map([&] {
        device.write(pgnOf(line->record).toUtf8());
    });
}

} // namespace

void ChessScores::addTo(JsonObject &json, const Setup &setup) const
{
    if (const std::optional<int> mate =
            result.score ? chess::fast::movesToMate(toInt(result.score->value)) : std::nullopt)
        json.add("mate", QString::number(*mate));
    MoveScores::addTo(json, setup);
}

void ChessStatus::addTo(JsonObject &json, const Setup &setup) const
{
    const chess::GameLine &line = chessOf(setup).shown();
    json.add("moves", jsonStrings(sanOf(line.start(), line.moves())))
        .addCount("length", line.moves().size())
        .addText("fen", fenOf(line.position()))
        .addText("result", fieldOf(chessOf(setup).status()))
        .add("legal", jsonStrings(legalSanOf(line.position())));
}

QStringList ChessStatus::lines(const Setup &setup) const
{
    const chess::GameLine &line = chessOf(setup).shown();
    QStringList lines{"FEN: " + fenOf(line.position())};
    if (!line.moves().empty())
        lines.append(fill(Text::tr("Moves: %1"), moveTextOf(line.start(), recordedLineOf(line))));
    if (const QStringList legal = legalSanOf(line.position()); !legal.isEmpty())
        lines.append(fill(Text::tr("Legal moves: %1"), legal.join(u' ')));
    return lines;
}

QString ChessStatus::csv(const Setup &setup) const
{
    const chess::GameLine &line = chessOf(setup).shown();
    return "fen,result,length,legal\n" +
           QStringList{fenOf(line.position()), fieldOf(chessOf(setup).status()),
                       QString::number(line.moves().size()), legalSanOf(line.position()).join(u' ')}
               .join(u',') +
           u'\n';
}

void ChessTerms::addTo(JsonObject &json, const Setup &setup) const
{
    const chess::TermValues values = termsOf(chessOf(setup).position());
    JsonObject terms;
    for (const chess::Term term : chess::allTerms)
        terms.add(fieldOf(term), QString::number(values[term]));
    json.add("terms", terms.text());
}

QStringList ChessTerms::lines(const Setup &setup) const
{
    const chess::TermValues values = termsOf(chessOf(setup).position());
    const chess::Weights &weights = chessOf(setup).judgement.weights;
    QStringList lines;
    for (const chess::Term term : chess::allTerms)
        lines.append(fill(QStringLiteral("%1: %2 × %3 = %4"), titleOf(term), values[term], weights[term],
                          QLocale().toString(values[term] * weights[term])));
    return lines;
}

QString ChessTerms::csv(const Setup &setup) const
{
    const chess::TermValues values = termsOf(chessOf(setup).position());
    const chess::Weights &weights = chessOf(setup).judgement.weights;
    QString csv = "term,points,weight,centipawns\n";
    for (const chess::Term term : chess::allTerms)
        csv += fill(QStringLiteral("%1,%2,%3,%4\n"), fieldOf(term), values[term], weights[term],
                    values[term] * weights[term]);
    return csv;
}

std::vector<TextExport> chessExports()
{
    const QString filter = Text::tr("PGN (*.pgn)");
    return {{"pgn", Text::tr("The game as PGN…"), filter, false, writeChessGame},
            {"line", Text::tr("The best line as PGN…"), filter, true, writeChessLine}};
}

} // namespace lab
