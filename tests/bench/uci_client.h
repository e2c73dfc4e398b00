#pragma once

#include "core/puzzles/chess/rules/fen.h"
#include "core/puzzles/chess/rules/game_line.h"
#include "core/puzzles/chess/rules/move_text.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QProcess>

namespace lab::bench {

/// The lines of an EPD file that are not blank; none if it cannot be read.
inline QStringList epdLines(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        return {};
    return QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts);
}

inline Result<chess::Position> epdPosition(const QString &line)
{
    return chess::parseFen(line.simplified().section(u' ', 0, 3));
}

enum class Fault : std::uint8_t { IllegalMove, Hang, Crash };

/// Runs a UCI engine as a child process.
class UciClient {
public:
    struct Answer {
        chess::Move move;
        /// From the last score that the engine gave, if that was a mate.
        std::optional<int> mate;
    };

    /// Each option is NAME=VALUE.
    UciClient(QString command, QStringList options)
        : command_(std::move(command)), options_(std::move(options))
    {
    }
    ~UciClient() { quit(); }
    Q_DISABLE_COPY_MOVE(UciClient)

    /// Starts the engine if it is not running, as after a fault. False if it does not answer.
    bool newGame()
    {
        if (process_.state() == QProcess::NotRunning && !launch())
            return false;
        send("ucinewgame");
        send("isready");
        return readUntil("readyok", QDeadlineTimer(patienceMs)).has_value();
    }

    /// Asks for a move with a command such as "go movetime 50", which should take `expectedMs` at most.
    tl::expected<Answer, Fault> ask(const chess::GameLine &game, const QString &go, int expectedMs)
    {
        QString position =
            "position fen " + chess::fenOf(game.start()) + (game.moves().empty() ? "" : " moves");
        for (const chess::Move move : game.moves())
            position += u' ' + chess::uciOf(move);
        send(position);
        send(go);
        mate_.reset();
        const std::optional<QStringList> words =
            readUntil("bestmove", QDeadlineTimer(expectedMs + patienceMs));
        if (!words) {
            const Fault fault = process_.state() == QProcess::NotRunning ? Fault::Crash : Fault::Hang;
            quit();
            return tl::unexpected(fault);
        }
        const Result<chess::Move> move = chess::parseMove(game.position(), words->value(1));
        if (!move || move->isNull() || chess::uciOf(*move) != words->value(1))
            return tl::unexpected(Fault::IllegalMove);
        return Answer{*move, mate_};
    }

private:
    static constexpr int patienceMs = 5000;

    bool launch()
    {
        process_.setStandardErrorFile(QProcess::nullDevice());
        process_.startCommand(command_);
        if (!process_.waitForStarted(patienceMs))
            return false;
        send("uci");
        if (!readUntil("uciok", QDeadlineTimer(patienceMs)))
            return false;
        for (const QString &option : std::as_const(options_))
            send("setoption name " + option.section(u'=', 0, 0) + " value " + option.section(u'=', 1));
        return true;
    }

    void quit()
    {
        if (process_.state() == QProcess::NotRunning)
            return;
        send("quit");
        if (!process_.waitForFinished(1000)) {
            process_.kill();
            process_.waitForFinished();
        }
    }

    void send(const QString &line) { process_.write(line.toUtf8() + '\n'); }

    /// The words of the next line that starts with `first`.
    std::optional<QStringList> readUntil(const QString &first, QDeadlineTimer deadline)
    {
        while (!deadline.hasExpired()) {
            if (!process_.canReadLine()) {
                if (!process_.waitForReadyRead(static_cast<int>(deadline.remainingTime())))
                    break;
                continue;
            }
            QStringList words = QString::fromUtf8(process_.readLine()).simplified().split(u' ');
            if (words.front() == first)
                return words;
            if (const qsizetype score = words.indexOf("score"); score >= 0)
                mate_ = words.value(score + 1) == "mate" ? std::optional(words.value(score + 2).toInt())
                                                         : std::nullopt;
        }
        return std::nullopt;
    }

    QString command_;
    QStringList options_;
    QProcess process_;
    std::optional<int> mate_;
};

} // namespace lab::bench
