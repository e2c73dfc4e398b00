#include "core/puzzles/tree/tree_setup.h"

#include "core/families/game/game_algorithms.h"
#include "core/puzzles/tree/reordering.h"

namespace lab {

Result<> TreeSetup::settle()
{
    if (const Result<> fits = checkTreeLimits(written.nodeCount(), written.height()); !fits)
        return failure(fits.error().message, "tree");
    Branch nested = written;
    if (order != Order::AsWritten)
        nested = order == Order::Best ? bestCaseOf(std::move(nested)) : worstCaseOf(std::move(nested));
    FlatTree flat(nested);
    ordered_ = std::make_shared<Ordered>(Ordered{std::move(nested), std::move(flat)});
    return {};
}

Branch &TreeSetup::writeAsShown(Place place)
{
    if (place != Place{})
        return writeAsShown(tree()[place].parent).children[tree().childNumber(place)];
    written = ordered_->nested;
    order = Order::AsWritten;
    return written;
}

void TreeSetup::setLeaf(Place leaf, double value)
{
    writeAsShown(leaf).value = value;
}

void TreeSetup::addChild(Place parent)
{
    Branch &branch = writeAsShown(parent);
    if (branch.isLeaf())
        branch.children.push_back({std::exchange(branch.value, 0)});
    branch.children.push_back({});
}

Result<> TreeSetup::remove(Place place)
{
    if (place == Place{})
        return failure(Text::tr("The root cannot be removed."));
    Branch &parent = writeAsShown(tree()[place].parent);
    if (parent.children.size() == 1)
        parent.value = parent.children.front().value;
    parent.children.erase(parent.children.begin() + toInt(tree().childNumber(place)));
    return {};
}

Result<> TreeSetup::shiftLeft(Place place)
{
    if (place == Place{} || tree()[tree()[place].parent].childCount == 1)
        return failure(fill(Text::tr("%1 has no sibling to change places with."), nameOf(place)));
    std::vector<Branch> &siblings = writeAsShown(tree()[place].parent).children;
    if (const std::size_t number = tree().childNumber(place); number > 0)
        std::swap(siblings[number - 1], siblings[number]);
    else
        std::ranges::rotate(siblings, siblings.begin() + 1);
    return {};
}

std::vector<Algorithm> TreeSetup::algorithms() const
{
    std::vector<Algorithm> all;
    for (const GameMethod method : {GameMethod::Minimax, GameMethod::AlphaBeta}) {
        all.push_back(describeGameMethod(method, {.hasDepthLimit = false}));
        all.back().solve = [method](const Setup &setup, AnyRecorder recorder) {
            const auto &posed = static_cast<const TreeSetup &>(setup);
            const GameResult result = searchGame(TreeGame(posed.tree()), method, toTheEnd, recorder);
            return gameAnswer(posed, result, budgetOf(recorder).stopped());
        };
    }
    return all;
}

QString TreeSetup::statement() const
{
    return fill(Text::tr("A game tree of depth %1 with %n leaf(s)", nullptr, toInt(tree()[{}].leafCount)),
                tree().height());
}

QString TreeSetup::summarise(const Answer &answer) const
{
    const QString value = valueText(answer.cost.value_or(0));
    if (!answer.moves || answer.moves->empty())
        return fill(Text::tr("The root is a leaf, worth %1."), value);
    QStringList names{nameOf({})};
    for (const Place place : *answer.moves)
        names.append(nameOf(place));
    return fill(Text::tr("The value is %1. MAX plays move %2, and the best line is %3."), value,
                tree().childNumber(answer.moves->front()) + 1, names.join(" → "));
}

QString TreeSetup::nameOf(Place place) const
{
    constexpr std::size_t letters = 26;
    QString name;
    for (std::size_t number = indexOf(place) + 1; number > 0; number = (number - 1) / letters)
        name.prepend(QChar(u'A' + toInt((number - 1) % letters)));
    return name;
}

QStringList TreeSetup::lineNames(std::span<const Place> moves) const
{
    QStringList names;
    for (const Place move : moves)
        names.append(QString::number(tree().childNumber(move) + 1));
    return names;
}

std::vector<Place> TreeSetup::movesAfter(std::span<const Place> line) const
{
    TreeGame game(tree());
    for (const Place move : line)
        game.play(move);
    std::vector<Place> legal;
    game.listMoves(legal);
    return legal;
}

QString TreeSetup::moveLabel(std::span<const Place> line) const
{
    return fill(Text::tr("%1. %2 plays %3, to %4"), line.size(),
                playerName(tree()[tree()[line.back()].parent].mover()), tree().childNumber(line.back()) + 1,
                nameOf(line.back()));
}

QString TreeSetup::describeMove(std::span<const Place> line) const
{
    const Place parent = tree()[line.back()].parent;
    return fill(Text::tr("Go down from %1 to %2, its child number %3."), nameOf(parent), nameOf(line.back()),
                tree().childNumber(line.back()) + 1);
}

QString TreeSetup::describeEnding(std::span<const Place> line, Cost value) const
{
    return fill(Text::tr("%1 is a leaf, so read its value: %2."),
                nameOf(line.empty() ? Place{} : line.back()), valueText(value));
}

} // namespace lab
