#include "core/base/random.h"
#include "core/families/game/reading.h"
#include "core/io/trace.h"
#include "core/puzzles/tree/tree_setup.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QBuffer>

namespace lab::test {
namespace {

/// With few values, so that there are many ties.
Branch raggedTree(Random &random, int depth, int widest)
{
    Branch tree;
    if (depth == 0 || random.below(7) == 0)
        tree.value = (random.below(9) - 4) / 2.0;
    else
        std::generate_n(std::back_inserter(tree.children), 1 + random.below(widest),
                        [&] { return raggedTree(random, depth - 1, widest); });
    return tree;
}

void shuffleTree(Branch &tree, Random &random)
{
    random.shuffle(tree.children);
    for (Branch &child : tree.children)
        shuffleTree(child, random);
}

double plainValue(const Branch &tree, bool maximises)
{
    std::vector<double> values;
    values.reserve(tree.children.size());
    for (const Branch &child : tree.children)
        values.push_back(plainValue(child, !maximises));
    if (values.empty())
        return tree.value;
    return maximises ? std::ranges::max(values) : std::ranges::min(values);
}

} // namespace

class GameTreeTest : public QObject {
    Q_OBJECT

    static Solved search(const QString &tree, const QString &algorithm, const QString &order = "written")
    {
        return solve("tree", {{"tree", tree}, {"order", order}}, algorithm);
    }

private slots:
    void workedExamples()
    {
        const Solved eight = search("[[[3,5],[6,9]],[[1,2],[0,-1]]]", "alpha-beta");
        QCOMPARE(eight.value, 5);
        QCOMPARE(eight.moves, (QStringList{"1", "1", "2"}));
        QVERIFY(eight.counts == (Counts{11, 6, 12, 2, 4, 5}));
        const Solved twoPly = search("[[3,12,8],[2,4,6],[14,5,2]]", "alpha-beta");
        QCOMPARE(twoPly.value, 3);
        QVERIFY(twoPly.counts == (Counts{11, 4, 12, 2, 3, 7}));
        QCOMPARE(search("[[3,12,8],[2,4,6],[14,5,2]]", "minimax").counts.evaluated, 9U);
        QCOMPARE(search("7", "alpha-beta").value, 7);
    }

    void alphaBetaAgreesWithMinimax()
    {
        Random random(4);
        for (int trial = 0; trial < 300; ++trial) {
            const Branch tree = raggedTree(random, 5, 3);
            const Solved full = search(treeText(tree), "minimax");
            const Solved cut = search(treeText(tree), "alpha-beta");
            QCOMPARE(full.value, plainValue(tree, true));
            QCOMPARE(full.counts.visited, tree.nodeCount());
            QCOMPARE(cut.value, full.value);
            QCOMPARE(cut.moves, full.moves);
            QCOMPARE(*parseTree(treeText(tree)), tree);
        }
    }

    void everyValueAndBoundOnShowIsTrue()
    {
        Random random(5);
        for (int trial = 0; trial < 60; ++trial) {
            const SetupPtr setup = setupOf("tree", {{"tree", treeText(raggedTree(random, 5, 3))}});
            const RunPtr full = record(jobOf(setup, "minimax"));
            const RunPtr cut = record(jobOf(setup, "alpha-beta"));
            const Moment truth(*full, full->timeline().size() - 1);
            const Moment end(*cut, cut->timeline().size() - 1);
            for (std::uint32_t id = 0; id < cut->timeline().nodeCount(); ++id) {
                const TreeNode node = cut->timeline().node(NodeId{id});
                const NodeReading shown = readNode(end, node);
                const NodeReading exact = readNode(
                    truth, full->timeline().node(full->timeline().latestAt(node.place, truth.cursor)));
                QVERIFY(exact.accuracy == Accuracy::Exact);
                QVERIFY(shown.accuracy == Accuracy::AtLeast || exact.value <= shown.value);
                QVERIFY(shown.accuracy == Accuracy::AtMost || exact.value >= shown.value);
            }
        }
    }

    void aCutOffSaysWhy()
    {
        const RunPtr run =
            record(jobOf(setupOf("tree", {{"tree", "[[3,12,8],[2,4,6],[14,5,2]]"}}), "alpha-beta"));
        Moment moment(*run, 0);
        while (moment.step.event != Event::CutOff)
            moment.advance();
        QCOMPARE(
            moment.sentence(),
            "Cut off I, as α = 3 ≥ β = 2: MIN holds MAX to at most 2 here, and MAX already gets 3 by another move.");
        QCOMPARE(Moment(*run, run->timeline().causeOf(moment.cursor).value_or(0)).sentence(),
                 "2 goes up from H. It is the first value that MIN has here, so v = 2. β falls to 2.");
        QBuffer table;
        QVERIFY(table.open(QIODevice::WriteOnly));
        QVERIFY(writeStepTable(table, *run, TextFormat::Text));
        LAB_VERIFY_CONTAINS(table.data(), "6. C (v≤2 α=3 β=+∞)");
    }

    void theBestCaseIsTheBestOfAllOrders()
    {
        Random random(6);
        for (int trial = 0; trial < 40; ++trial) {
            Branch tree = raggedTree(random, 4, 3);
            const Solved written = search(treeText(tree), "alpha-beta");
            const Solved best = search(treeText(tree), "alpha-beta", "best");
            const Solved worst = search(treeText(tree), "alpha-beta", "worst");
            QCOMPARE(best.value, written.value);
            QCOMPARE(worst.value, written.value);
            QVERIFY(worst.counts.evaluated >= written.counts.evaluated);
            for (int order = 0; order < 15; ++order) {
                QVERIFY(best.counts.evaluated <= search(treeText(tree), "alpha-beta").counts.evaluated);
                shuffleTree(tree, random);
            }
        }
        // Knuth and Moore's minimal tree: 3² + 3² - 1 leaves.
        QCOMPARE(solve("tree", {{"random", "4x3"}, {"order", "best"}}, "alpha-beta").counts.evaluated, 17U);
        QCOMPARE(search("[[3,12,8],[2,4,6],[14,5,2]]", "alpha-beta", "worst").counts.evaluated, 9U);
    }

    void treesAreReadAsPeopleTypeThem()
    {
        for (const char *text :
             {"((1.5 -2) (3, 4,))", "{{1.5,−2},{3,4}}", "[1.5,-2],[3,4]", "[[1,5; -2]; [3; 4]]",
              "tree = [[1.5,-2],[3,4]];", "[[1.5, -2]; [3, 4]]", "[[1.500, -2.0], [3, 4]]",
              "1. [[1.5,-2],[3,4]]", "Quiz\n12) t = [1.5,-2], [3,4]",
              "Min-max quiz, 10 min\nMAX at the root, MIN below\n[[1.5, -2], # MIN\n[3, 4]]",
              "Quiz 2: pruning\n\n# by hand\ntree = [[1.5, -2]\n [3, 4]]",
              "# Quiz 2\n```\n[\n\t[+1.5, –2], // left\n [3,\u00A04.0]\n]\n```\n"})
            QCOMPARE(parseTree(text).map(treeText).value_or(text), "[[1.5, -2], [3, 4]]");
    }

    void commasThatAreAllAlikePartLeaves()
    {
        QCOMPARE(parseTree("[[3,12,8], [2,4,6]]").map(treeText).value_or(""), "[[3, 12, 8], [2, 4, 6]]");
        for (const char *text : {"[3,5,-2,4]", "[3,5,2,\n4]", "3, 5, 2, 4"})
            QCOMPARE(parseTree(text).map(treeText).value_or(text).remove(u'-'), "[3, 5, 2, 4]");
    }

    void badTreesAreRefused_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("word") << "[[3,five],[2]]" << "Character 5: \"five\" is not a number";
        QTest::newRow("unclosed") << "[[3,5],\n[2"
                                  << "Line 2, character 1: The list that begins \"[2\" is never closed";
        QTest::newRow("closed twice") << "[3]]" << "closes no list";
        QTest::newRow("mixed brackets") << "[3)" << "closes no list";
        QTest::newRow("empty list") << "[3,[]]" << "empty";
        QTest::newRow("gap") << "[3,,4]" << "missing";
        QTest::newRow("thousands") << "[1,000, 4]" << "rest of a number";
        QTest::newRow("huge") << "[1e999]" << "too large";
        QTest::newRow("nothing") << " " << "no tree";
        QTest::newRow("deep") << QString(65, u'[') + "1" + QString(65, u']') << "64 levels";
        QTest::newRow("wide") << QString("1 ").repeated(100'001) << "100,000";
        QTest::newRow("decimal commas or pairs") << "[[3,12];[2,4]]" << "\"3,12\" could be one number or two";
        QTest::newRow("decimal commas or rows") << "[3,12;2,4]" << "one number or two";
        QTest::newRow("rows by semicolons") << "[3, 12; 2, 4]" << "two ways";
        QTest::newRow("rows of a matrix") << "[3 12; 2 4]" << "two ways";
        QTest::newRow("decimal commas and blanks") << "[[3,5 2] [1 4]]" << "two ways";
        QTest::newRow("decimal commas and commas") << "[3,5, 2,5]" << "two ways";
        QTest::newRow("two trees") << "[[1, 2], [3]]\n[[5], [7, 8]]"
                                   << "Line 2, character 1: This line could";
        QTest::newRow("a count first") << "2\n[[1, 2], [3, 4]]" << "another tree";
        QTest::newRow("rows of leaves") << "3 12 8\n2 4 6" << "another branch";
        QTest::newRow("grouped by a point") << "[1.200, 950]" << "1200";
        const auto rows = [](const QString &message, const QStringList &texts) {
            for (const QString &text : texts)
                QTest::newRow(qPrintable(text.simplified())) << text << message;
        };
        rows("two ways", {"[[1,200, 950],[500, 700]]", "[[1,5, 2],[3, 4]]", "[2 ,1,5]", "[1,5,\n2]",
                          "[1,5\n2]", "[1,200,500, 950]", "[1,5, [2, 3]]"});
        rows("number of an exercise",
             {"2.1 [[3,12],[2,4]]", "(1) [[3,12],[2,4]]", "1. 3 12", "1. [3, 4] 2. [5, 6]"});
        for (const QString title :
             {"root: MIN\n", "Quiz 2\nMIN moves first\n", "# Akar: min\n", "MIN = ", "levels: min max\n",
              "MAX and MIN take turns. The root is a minimizer.\n"})
            rows("MIN at the root", {title + "[[3,12],[2,4]]"});
        rows("MIN at the root, but", {"[[3,12],[2,4]] // MIN is at the root"});
    }

    void badTreesAreRefused()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        LAB_VERIFY_CONTAINS(errorOf(trySetup("tree", {{"tree", text}})), message);
    }

    void limitsAreReachable()
    {
        QCOMPARE(search(QString(64, u'[') + "1" + QString(64, u']'), "alpha-beta").moves.size(), 64);
        LAB_VERIFY_CONTAINS(errorOf(trySetup("tree", {{"random", "64x64"}})), "too many nodes");
        QCOMPARE(*randomTree("3x2", 7), *randomTree("3 × 2", 7));
        QVERIFY(*randomTree("3x2", 7) != *randomTree("3x2", 8));
    }
};

const bool gameTreeTestAdded = addSuite<GameTreeTest>(__FILE__);

} // namespace lab::test

#include "game_tree_test.moc"
