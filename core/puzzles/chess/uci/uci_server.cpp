#include "core/puzzles/chess/uci/uci_server.h"

#include "core/base/text.h"

#include <istream>

namespace lab::chess {
namespace {

constexpr qint64 largestHashMegabytes = 2048;

bool endsByItself(const GoCommand &go)
{
    const ThinkLimits &limits = go.limits;
    return !go.ponder && (limits.depth || limits.time || limits.nodes || limits.clock || limits.mate);
}

} // namespace

UciServer::UciServer(Writer writer) : writer_(std::move(writer))
{
    queue_.setMaxThreadCount(1);
}

UciServer::~UciServer()
{
    stopLimited_.raise();
    stopOpen_.raise();
    queue_.waitForDone();
}

bool UciServer::handle(const QString &line)
{
    // The specification asks that unknown words be skipped and the rest of the line be read.
    for (QStringList words = line.simplified().split(u' '); !words.isEmpty();) {
        const QString command = words.takeFirst();
        if (command == "uci")
            introduce();
        else if (command == "isready")
            confirmReady();
        else if (command == "setoption")
            setOption(words);
        else if (command == "ucinewgame")
            renewEngine();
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
    endOpenSearch();
    queue_.waitForDone();
}

/// A new table is worth waiting for, since the clock may start next. A search is not.
void UciServer::confirmReady()
{
    if (unfinishedSearches_ == 0)
        queue_.waitForDone();
    write("readyok");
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
        renewEngine();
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

void UciServer::renewEngine(std::optional<std::size_t> megabytes)
{
    endOpenSearch();
    queue_.start([this, megabytes] {
        const std::size_t size = megabytes.value_or(megabytes_);
        try {
            engine_ = std::make_unique<Engine>(size);
            megabytes_ = size;
        } catch (const std::bad_alloc &) {
            write("info string " + fill(Text::tr("There is not enough memory for a table of %1 MB."), size));
        }
    });
}

void UciServer::start(const GoCommand &go)
{
    endOpenSearch();
    go_ = go;
    ++unfinishedSearches_;
    queue_.start([this, go, game = game_, stop = endsByItself(go) ? stopLimited_ : stopOpen_] {
        Thought thought;
        if (game) {
            Budget budget({}, {.stop = stop});
            const ThinkLimits limits =
                go.ponder ? ThinkLimits{.searchMoves = go.limits.searchMoves} : go.limits;
            thought =
                engine_->think(*game, limits, budget, [&](const Thought &soFar) { write(uciInfo(soFar)); });
            write(uciInfo(thought));
        }
        --unfinishedSearches_;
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
    queue_.start([this] { heldAnswer_.reset(); });
    GoCommand go = go_;
    go.ponder = false;
    start(go);
}

/// Nothing can wait its turn behind a search without an end.
void UciServer::endOpenSearch()
{
    std::exchange(stopOpen_, {}).raise();
    go_ = {};
    queue_.start([this] {
        if (const std::optional<QString> answer = std::exchange(heldAnswer_, std::nullopt))
            write(*answer);
    });
}

void UciServer::stop()
{
    std::exchange(stopLimited_, {}).raise();
    finish();
}

void UciServer::write(const QString &line)
{
    const std::scoped_lock lock(writerMutex_);
    writer_(line);
}

void serveUci(std::istream &input, const UciServer::Writer &writer)
{
    UciServer server(writer);
    for (std::string line; std::getline(input, line);) {
        if (!server.handle(QString::fromStdString(line)))
            return;
    }
    server.finish();
}

} // namespace lab::chess
