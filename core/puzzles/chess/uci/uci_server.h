#pragma once

#include "core/puzzles/chess/uci/uci_commands.h"

#include <QThreadPool>

#include <atomic>
#include <iosfwd>
#include <mutex>

namespace lab::chess {

/// The engine's side of the Universal Chess Interface. Whatever needs the engine waits its turn on
/// another thread, so input is always read, and `isready`, `stop` and `quit` are answered at once.
class UciServer {
public:
    /// Gets each line of output without its line break: from either thread, but never from both at once.
    using Writer = std::function<void(const QString &)>;

    explicit UciServer(Writer writer);
    ~UciServer();
    Q_DISABLE_COPY_MOVE(UciServer)

    /// Acts on one line of input, and ignores what it does not know. False after `quit`.
    bool handle(const QString &line);

    /// For the end of the input: lets each search with a limit reach it, and stops any other.
    void finish();

private:
    void introduce();
    void confirmReady();
    void setOption(const QStringList &words);
    void setPosition(const QStringList &words);
    /// Empties the table, and with `megabytes` changes its size.
    void renewEngine(std::optional<std::size_t> megabytes = {});
    void start(const GoCommand &go);
    void ponderHit();
    void stop();
    void endOpenSearch();
    void write(const QString &line);

    Writer writer_;
    std::mutex writerMutex_;
    /// Empty after a position that was refused: a move for the one before would be taken for an answer.
    std::optional<GameLine> game_ = GameLine();
    GoCommand go_;
    /// One for all searches that end by themselves, and one for the search that waits to be ended.
    StopFlag stopLimited_;
    StopFlag stopOpen_;
    std::atomic<int> unfinishedSearches_ = 0;

    // Only the tasks of `queue_` touch these.
    std::size_t megabytes_ = Engine::usualMegabytes;
    std::unique_ptr<Engine> engine_ = std::make_unique<Engine>();
    /// The answer of a search that may not give it yet.
    std::optional<QString> heldAnswer_;
    /// Has one thread, and so keeps the order of the input.
    QThreadPool queue_;
};

/// Answers each line of the input, until it ends or says `quit`.
void serveUci(std::istream &input, const UciServer::Writer &writer);

} // namespace lab::chess
