#include "core/puzzles/chess/uci/uci_server.h"

#include "core/base/text.h"

namespace lab::chess {
namespace {
constexpr qint64 largestHashMegabytes = 2048;
} // namespace

UciServer::~UciServer()
{
    stop_.raise();
    join();
}

bool UciServer::handle(const QString &line)
{
    // The specification asks that unknown words be skipped and the rest of the line be read.
    for (QStringList words = line.simplified().split(u' '); !words.isEmpty();) {
        const QString command = words.takeFirst();
        if (command == "uci")
            introduce();
        else if (command == "isready")
            write("readyok");
        else if (command == "setoption")
            setOption(words);
        else if (command == "ucinewgame")
            renewEngine(megabytes_);
        else if (command == "position")
            setPosition(words);
        else if (command == "go")
            start(parseUciGo(words, game_ ? game_->position() : Position()));
        else if (command == "ponderhit")
            ponderHit();
        else if (command == "stop" || command == "quit")
            stop();
        else if (command != "debug" && command != "register")
            continue;
        return command != "quit";
    }
    return true;
}

void UciServer::finish()
{
    const ThinkLimits &limits = go_.limits;
    if (!go_.ponder && (limits.depth || limits.time || limits.nodes || limits.clock || limits.mate))
        join();
    stop();
}

void UciServer::introduce()
{
    write("id name Puzzle Lab " PUZZLELAB_VERSION);
    write("id author the Puzzle Lab authors");
    write(fill("option name Hash type spin default %1 min 1 max %2", Engine::usualMegabytes,
               largestHashMegabytes));
    write("option name Clear Hash type button");
    write("option name Ponder type check default false");
    write("uciok");
}

void UciServer::setOption(const QStringList &words)
{
    const QString setting = words.join(u' ').toLower();
    bool isNumber = false;
    const qint64 megabytes = words.value(3).toLongLong(&isNumber);
    if (setting.startsWith("name hash value ") && isNumber)
        renewEngine(toSize(std::clamp<qint64>(megabytes, 1, largestHashMegabytes)));
    else if (setting.startsWith("name clear hash"))
        renewEngine(megabytes_);
}

void UciServer::setPosition(const QStringList &words)
{
    Result<GameLine> game = parseUciPosition(words);
    if (game) {
        game_ = std::move(*game);
        return;
    }
    write("info string " + game.error().message);
    if (words.contains("fen") || words.contains("startpos"))
        game_.reset();
}

void UciServer::renewEngine(std::size_t megabytes)
{
    finish();
    try {
        engine_ = std::make_unique<Engine>(megabytes);
        megabytes_ = megabytes;
    } catch (const std::bad_alloc &) {
        write("info string " + fill(Text::tr("There is not enough memory for a table of %1 MB."), megabytes));
    }
}

void UciServer::start(const GoCommand &go)
{
    finish();
    go_ = go;
    stop_ = StopFlag();
    thread_ = std::thread([this, go, game = game_, stop = stop_] {
        Thought thought;
        if (game) {
            Budget budget({}, {.stop = stop});
            const ThinkLimits limits =
                go.ponder ? ThinkLimits{.searchMoves = go.limits.searchMoves} : go.limits;
            thought =
                engine_->think(*game, limits, budget, [&](const Thought &soFar) { write(uciInfo(soFar)); });
            write(uciInfo(thought));
        }
        if (go.infinite || go.ponder)
            heldAnswer_ = uciBestMove(thought.line);
        else
            write(uciBestMove(thought.line));
    });
}

/// Begins again under the limits. The table soon brings the search back to where it was.
void UciServer::ponderHit()
{
    if (!go_.ponder)
        return;
    stop_.raise();
    join();
    heldAnswer_.reset();
    GoCommand go = go_;
    go.ponder = false;
    start(go);
}

void UciServer::stop()
{
    stop_.raise();
    join();
    go_ = {};
    if (const std::optional<QString> answer = std::exchange(heldAnswer_, std::nullopt))
        write(*answer);
}

void UciServer::join()
{
    if (thread_.joinable())
        thread_.join();
}

void UciServer::write(const QString &line)
{
    const std::scoped_lock lock(writerMutex_);
    writer_(line);
}

} // namespace lab::chess
