#include "core/model/registry.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/workbench/workbench.h"

namespace lab::test {

class EditorTest : public QObject {
    Q_OBJECT

    static SetupPtr moveGoal(Workbench &bench, const QString &square, const QString &description = "drag")
    {
        SetupPtr moved = setupOf("knight", {{"from", "a1"}, {"to", square}});
        bench.editor().edit(moved, description);
        return moved;
    }

private slots:
    void aStrokeIsUndoneAsOneAndSearchedAtOnce()
    {
        Workbench bench(*findPuzzle("knight"));
        QUndoStack &history = bench.editor().undoStack();
        const SetupPtr first = bench.document().setup;
        bench.toEnd();
        bench.editor().beginStroke();
        for (const char *square : {"h5", "h6", "h7"}) {
            const SetupPtr moved = moveGoal(bench, square);
            QVERIFY(bench.runner().run()->job().setup == moved && bench.player().isPinnedToEnd());
        }
        bench.editor().endStroke();
        const SetupPtr last = bench.document().setup;
        QCOMPARE(history.count(), 1);
        history.undo();
        QVERIFY(bench.document().setup == first && bench.editor().isUntouchedExample());
        history.redo();
        QVERIFY(bench.document().setup == last);
    }

    void otherEditsStayApart()
    {
        Workbench bench(*findPuzzle("knight"));
        moveGoal(bench, "h1");
        moveGoal(bench, "h2");
        bench.editor().beginStroke();
        moveGoal(bench, "h3");
        bench.editor().beginStroke();
        moveGoal(bench, "h4");
        moveGoal(bench, "h5", "type");
        QCOMPARE(bench.editor().undoStack().count(), 5);
    }

    void savingInTheMiddleOfAStrokeLeavesTheRestUnsaved()
    {
        Workbench bench(*findPuzzle("knight"));
        QUndoStack &history = bench.editor().undoStack();
        bench.editor().beginStroke();
        const SetupPtr saved = moveGoal(bench, "h1");
        history.setClean();
        moveGoal(bench, "h2");
        QVERIFY(!history.isClean());
        history.undo();
        QVERIFY(history.isClean() && bench.document().setup == saved);
    }
};

const bool editorTestAdded = addSuite<EditorTest>(__FILE__);

} // namespace lab::test

#include "editor_test.moc"
