#include "core/puzzles/chess/rules/move_text.h"
#include "core/puzzles/chess/rules/names.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/boards/chess/chess_widget.h"
#include "ui/boards/chess/position_editor.h"
#include "ui/workspace/lab_files.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMessageBox>
#include <QSlider>
#include <QTimer>
#include <QTreeWidget>

namespace lab::test {

class ChessTabTest : public QObject {
    Q_OBJECT

    static ChessWidget &widget(const Driver &lab) { return static_cast<ChessWidget &>(lab.board()); }
    static const ChessSetup &game(const Driver &lab)
    {
        return static_cast<const ChessSetup &>(lab.bench().setup());
    }
    static chess::Square square(const QString &name)
    {
        return chess::squareNamed(name).value_or(chess::Square{});
    }
    static QPoint at(const Driver &lab, const QString &name)
    {
        return widget(lab).grid().centreOf(square(name)).toPoint();
    }

    static void clickMoves(const Driver &lab, const QString &moves)
    {
        for (const QString &move : moves.split(u' ')) {
            lab.clickBoard(at(lab, move.left(2)));
            lab.clickBoard(at(lab, move.mid(2)));
            lab.settle();
        }
    }

private slots:
    void twoPeoplePlayToMateByClicks()
    {
        Driver lab("chess");
        lab.choose("black", "Human");
        clickMoves(lab, "e2e5");
        QCOMPARE(lab.text("boardNote"), "e2 to e5 is illegal.");
        clickMoves(lab, "e2e4 e7e5 f1c4 b8c6");
        lab.clickBoard(at(lab, "d1"));
        lab.photograph("chess-targets");
        lab.drag(lab.board(), {at(lab, "d1"), at(lab, "f3"), at(lab, "h5")});
        lab.click("flip");
        clickMoves(lab, "g8f6 h5f7");
        QCOMPARE(lab.text("sentence"), "White plays Qxf7#. Checkmate: White wins.");
        lab.photograph("chess-mate");
        LAB_VERIFY_CONTAINS(lab.exported("pgn", "game.pgn"), "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
        lab.click("takeBack");
        lab.click("resign");
        LAB_VERIFY_CONTAINS(lab.text("sentence"), "White resigns, so Black wins.");
        lab.press(Qt::Key_Z, Qt::ControlModifier);
        lab.expectQuestion(QMessageBox::Yes);
        lab.click("offerDraw");
        QVERIFY(eventually([&] { return lab.text("sentence").contains("A draw, by agreement."); }));
    }

    void theBotAnswersAndShowsItsDecision()
    {
        Driver lab("chess");
        clickMoves(lab, "e2e4");
        QVERIFY(eventually([&] { return game(lab).plyCount() == 2; }));
        const QString answer = game(lab).moveList().last();
        lab.click("offerDraw");
        QVERIFY(eventually([&] { return lab.text("sentence").contains("declines"); }));
        lab.click("whyThatMove");
        QVERIFY(eventually([&] { return lab.find("watchDecision").isVisible(); }));
        QCOMPARE(lab.text("reason 0 0") + lab.text("reason 0 2"), answer + "← played");
        const QString score = lab.text("reason 0 1");
        LAB_VERIFY_CONTAINS(lab.text("reasonSentence"), answer + " scores " + score);
        QVERIFY(!lab.text("reason 2 1").startsWith(u'≤'));
        lab.photograph("chess-reason");
        lab.click("watchDecision");
        lab.settle();
        LAB_VERIFY_CONTAINS(lab.text("sentence"), "depth 3 of the position before " + answer);
        lab.press(Qt::Key_End);
        const auto &scores = lab.reach<QTreeWidget>("scores");
        QCOMPARE(scores.topLevelItemCount(), 21);
        QCOMPARE(scores.topLevelItem(0)->text(0), answer);
        QCOMPARE(scores.topLevelItem(0)->text(1), score);
        const int heading =
            scores.indexOfTopLevelItem(scores.findItems("Not ranked", Qt::MatchExactly).value(0));
        QVERIFY(heading > 0);
        std::vector<Place> bounded;
        for (int row = 0; row < scores.topLevelItemCount(); ++row) {
            QCOMPARE(scores.topLevelItem(row)->text(1).startsWith(u'≤'), row > heading);
            if (row > heading)
                bounded.push_back(chess::placeOf(
                    parseMove(game(lab).position(), scores.topLevelItem(row)->text(0)).value()));
        }
        QVERIFY(std::ranges::is_sorted(bounded));
        lab.photograph("chess-decision");
        lab.window.resize(1920, 1080);
        lab.photograph("chess-decision-large");
        lab.clickRow("moveList", 2);
        lab.click("takeBack");
        QCOMPARE(game(lab).plyCount(), 0U);
    }

    void moveNowEndsALongThought()
    {
        const Driver lab("chess");
        lab.click("tryMode");
        lab.bench().editor().edit(setupOf("chess", {{"white", "engine"}, {"think-ms", "3600000"}}), {});
        QVERIFY(eventually([&] { return lab.text("boardNote").contains("thinking"); }));
        lab.click("turn");
        QVERIFY(eventually([&] { return game(lab).plyCount() == 1; }));
        QVERIFY(at(lab, "a1").y() < at(lab, "a8").y());
    }

    void castlingWithoutTheRightIsExplained()
    {
        Driver lab("chess");
        lab.type("fen", "4k3/8/8/8/8/8/8/4K2R");
        clickMoves(lab, "e1g1");
        LAB_VERIFY_CONTAINS(lab.text("boardNote"), "the FEN lacks K");
        lab.photograph("chess-castling");
    }

    void aFileInAnotherEncodingIsAskedAbout()
    {
        const Driver lab("chess");
        const QString path = lab.folder.filePath("old.pgn");
        putFile(path, "[White \"Ren\xE9\"]\n\n1. e4 e5 *\n");
        QTimer answer;
        connect(&answer, &QTimer::timeout, this, [] {
            if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
                dialog->accept();
        });
        answer.start(20);
        lab.board().openFile(path);
        QVERIFY(eventually([&] { return game(lab).record.tag(u"White") == "René"; }));
    }

    void aPromotionIsChosen()
    {
        const Driver lab("chess");
        lab.choose("black", "Human");
        lab.type("fen", "7k/P7/8/8/8/8/8/K7 w");
        clickMoves(lab, "a7a8");
        auto &menu = lab.find<QMenu>("promotion");
        QTest::mouseClick(&menu, Qt::LeftButton, {},
                          menu.actionGeometry(menu.findChild<QAction *>("promoteToN")).center());
        LAB_VERIFY_CONTAINS(lab.text("sentence"), "White plays a8=N. A draw by insufficient material");
    }

    void whyNotPlaysTheRefutation()
    {
        Driver lab("chess");
        lab.pick("examples", "horizon");
        lab.type("depth", "2");
        lab.click("whyNotTool");
        clickMoves(lab, "d1d5");
        QVERIFY(eventually([&] { return lab.text("sentence").contains("because of 1. Qxd5 exd5."); }));
        lab.press(Qt::Key_Right);
        lab.press(Qt::Key_Right);
        lab.photograph("chess-why-not");
        QCOMPARE(game(lab).plyCount(), 0U);
    }

    void theTermsFollowTheBoardAndTheSliders()
    {
        Driver lab("chess");
        lab.pick("examples", "horizon");
        lab.window.currentTab().showView(SideView::Own);
        lab.settle();
        QCOMPARE(lab.find("materialBar").accessibleDescription(), "7 × 100 = 700");
        lab.clickRow("solution", 1);
        QCOMPARE(lab.find("materialBar").accessibleDescription(), "8 × 100 = 800");
        auto &slider = lab.find<QSlider>("mobilityWeight");
        lab.press(Qt::Key_End);
        slider.setFocus();
        QVERIFY(static_cast<const ChessPainter &>(lab.board().boardPainter()).handling.term ==
                chess::Term::Mobility);
        lab.photograph("chess-terms");
        const QString before = lab.result();
        QTest::keyClick(&slider, Qt::Key_PageUp);
        QVERIFY(eventually([&] { return lab.option("weights") == "100 12 4 6 6 1"; }));
        lab.settle();
        QVERIFY(lab.result() != before);
    }

    void theEditorRefusesTheImpossible()
    {
        Driver lab("chess");
        lab.click("editPosition");
        auto &editor = lab.find<PositionEditor>("positionEditor");
        const auto put = [&](const char *piece, const char *where) {
            lab.click(piece);
            QTest::mouseClick(&lab.find("editorBoard"), Qt::LeftButton, {},
                              ChessGrid(ChessGrid::fit(lab.find("editorBoard").rect()), chess::Colour::White)
                                  .centreOf(square(where))
                                  .toPoint());
        };
        lab.click("clearBoard");
        put("pieceK", "a1");
        put("pieceR", "h2");
        LAB_VERIFY_CONTAINS(lab.text("verdict"), "king");
        put("piecek", "h8");
        LAB_VERIFY_CONTAINS(lab.text("verdict"), "check");
        QVERIFY(!lab.find("takePosition").isEnabled());
        lab.photograph("chess-editor", &editor);
        put("piecek", "e8");
        lab.click("takePosition");
        QCOMPARE(lab.option("fen"), "4k3/8/8/8/8/8/7R/K7 w - - 0 1");
    }

    void aGameIsPickedAndKeepsItsNotes()
    {
        Driver lab("graph");
        const QString path = lab.folder.filePath("club.pgn");
        putFile(path,
                "[White \"A\"]\n\n1. e5 *\n\n[White \"B\"]\n\n1. e4 {<b>Bold</b>} e5 (1... c5) 2. Nf3 *\n");
        lab.window.files().open(path);
        QVERIFY(eventually([&] { return lab.window.findChild<QDialog *>("gamePicker") != nullptr; }));
        QTest::keyClick(&lab.find("games"), Qt::Key_Return);
        LAB_VERIFY_CONTAINS(lab.text("gameProblem"), "Game 1, move 1");
        lab.clickRow("games", 1);
        QTest::keyClick(&lab.find("games"), Qt::Key_Return);
        QCOMPARE(game(lab).plyCount(), 3U);
        QVERIFY(!widget(lab).isThinking());
        QCOMPARE(game(lab).sourceFiles, QStringList(path));
        QVERIFY(!lab.exported("pgn", "copy.pgn").contains("[Black"));
        lab.clickRow("moveList", 1);
        LAB_VERIFY_CONTAINS(lab.text("sentence"), "<b>Bold</b>");
        clickMoves(lab, "d7d5");
        for (const char *kept : {"<b>Bold</b>", "c5", "2. Nf3", "d5"})
            LAB_VERIFY_CONTAINS(lab.option("record"), kept);

        QApplication::clipboard()->setText("1. ♘f3\u00A0d5 2. g3");
        lab.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(eventually([&] { return game(lab).moveList() == QStringList{"1. Nf3", "d5", "2. g3"}; }));
    }
};

const bool chessTabTestAdded = addSuite<ChessTabTest>(__FILE__);

} // namespace lab::test

#include "chess_tab_test.moc"
