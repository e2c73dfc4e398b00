#pragma once

#include "core/puzzles/chess/uci/uci_commands.h"

#include <mutex>
#include <thread>

namespace lab::chess {

/// The engine's side of the Universal Chess Interface. It searches on a thread of its own, so that
/// `isready` and `stop` are answered meanwhile.
class UciServer {
public:
    /// Gets each line of output without its line break: from either thread, but never from both at once.
    using Writer = std::function<void(const QString &)>;

    explicit UciServer(Writer writer) : writer_(std::move(writer)) {}
    ~UciServer();
    Q_DISABLE_COPY_MOVE(UciServer)

    /// Acts on one line of input, and ignores what it does not know. False after `quit`.
    bool handle(const QString &line);

    /// For the end of the input: lets a search with a limit reach it, and stops any other.
    void finish();

private:
    void introduce();
    void setOption(const QStringList &words);
    void setPosition(const QStringList &words);
    void renewEngine(std::size_t megabytes);
    void start(const GoCommand &go);
    void ponderHit();
    void stop();
    void join();
    void write(const QString &line);

    Writer writer_;
    std::mutex writerMutex_;
    std::size_t megabytes_ = Engine::usualMegabytes;
    std::unique_ptr<Engine> engine_ = std::make_unique<Engine>();
    /// Empty after a position that was refused: a move for the one before would be taken for an answer.
    std::optional<GameLine> game_ = GameLine();

    GoCommand go_;
    StopFlag stop_;
    /// The answer of a search that may not give it yet. The search's thread owns it until it is joined.
    std::optional<QString> heldAnswer_;
    std::thread thread_;
};

} // namespace lab::chess
