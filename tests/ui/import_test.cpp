#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/views/import_dialog.h"
#include "ui/widgets/encoding_prompt.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>

namespace lab::test {

class ImportTest : public QObject {
    Q_OBJECT

    static void open(Driver &lab, const QString &option, const QByteArray &content)
    {
        const QString path = lab.folder.filePath("jalan.csv");
        putFile(path, content);
        lab.expectFileDialog(path);
        lab.pick("load", option);
        lab.settle();
    }

    static bool asks(const Driver &lab, const QString &words)
    {
        const auto &question = lab.find<QLabel>("importQuestion");
        return eventually([&] { return question.isVisible() && question.text().contains(words); });
    }

    static void answer(const Driver &lab, const QString &option, const QString &value)
    {
        auto *box = lab.find<ImportDialog>("import").findChild<QComboBox *>(option);
        QVERIFY(box->isVisible() && box->findData(value) > 0);
        box->setCurrentIndex(box->findData(value));
    }

    static bool canOpen(const Driver &lab)
    {
        return eventually([&] { return lab.find<QPushButton>("importOpen").isEnabled(); });
    }

private slots:
    void oneDialogSettlesEveryQuestion_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("1280") << QSize(1280, 720);
        QTest::newRow("1920") << QSize(1920, 1080);
    }

    void oneDialogSettlesEveryQuestion()
    {
        QFETCH(const QSize, size);
        Driver lab("graph", size);
        const QString before = lab.option("dot");
        open(lab, "file",
             "dari;ke;jarak\nJakarta;Bogor;60\nbogor;Caf\xE9;120\nJakarta;Bali;1.200\nCaf\xE9;Bali;900\n");
        QVERIFY(asks(lab, "not text in UTF-8"));
        answer(lab, "encoding", "windows-1252");
        QVERIFY(asks(lab, "could be one node or two"));
        LAB_VERIFY_CONTAINS(lab.find<QPlainTextEdit>("importText").toPlainText(), "Café");
        answer(lab, "spellings", "merged");
        QVERIFY(asks(lab, "could mean 1.2 or 1200"));
        QVERIFY(!lab.find<QPushButton>("importOpen").isEnabled());
        lab.photograph(fill("import-question-%1", size.width()), &lab.find("import"));
        answer(lab, "decimal-mark", "comma");
        QVERIFY(canOpen(lab));
        lab.photograph(fill("import-preview-%1", size.width()), &lab.find("import"));
        QCOMPARE(lab.option("dot"), before);

        lab.click("importOpen");
        LAB_VERIFY_CONTAINS(lab.option("dot"), "Jakarta -- Bali [label=1200]");
        LAB_VERIFY_CONTAINS(lab.option("dot"), "Bogor -- \"Café\"");
        lab.bench().editor().undoStack().undo();
        QCOMPARE(lab.option("dot"), before);
    }

    void estimatesAreAskedOnlyTheirOwnQuestion()
    {
        Driver lab("graph");
        open(lab, "estimates", "Arad,1.200\n");
        QVERIFY(asks(lab, "could mean"));
        QVERIFY(!lab.find("layout").isVisible());
        answer(lab, "decimal-mark", "point");
        QVERIFY(canOpen(lab));
        lab.click("importOpen");
        LAB_VERIFY_CONTAINS(lab.option("dot"), "Arad [h=1.2,");
    }

    void aMapOpensUnaskedAndOffersItsDistances_data() { oneDialogSettlesEveryQuestion_data(); }

    void aMapOpensUnaskedAndOffersItsDistances()
    {
        QFETCH(const QSize, size);
        Driver lab("graph", size);
        QVERIFY(!lab.find("estimates-from").isVisible());
        open(
            lab, "file",
            "5\nGerbang -6.8932 107.6104\nAula -6.8925 107.6095\nKantin -6.8912 107.6111\nLab -6.8905 107.6092\n"
            "Perpustakaan -6.8885 107.6107\n0 1 1 0 0\n1 0 0 1 0\n1 0 0 1 1\n0 1 1 0 1\n0 0 1 1 0\n");
        lab.type("to", "Perpustakaan");
        lab.choose("estimates-from", "Great circle");
        lab.settle();
        LAB_VERIFY_CONTAINS(lab.option("dot"), "Perpustakaan [h=0,");
        LAB_VERIFY_CONTAINS(lab.option("dot"), "Gerbang -- Aula [label=0.1263]");
        lab.bench().toEnd();
        lab.photograph(fill("graph-map-%1", size.width()));
        LAB_VERIFY_CONTAINS(lab.exported("matrix", "map.csv"), "Gerbang,0,0.1263,");
    }

    void otherFilesAreOfferedTheEncodings()
    {
        Driver lab("graph");
        const QString path = lab.folder.filePath("kelas.csv");
        putFile(path, "nim,nama\n1,Ren\xE9\n");
        const auto readPressing = [&](void (QDialog::*press)()) {
            QTimer::singleShot(0, &lab.window, [&] {
                auto &prompt = lab.find<QDialog>("encodingPrompt");
                lab.photograph("encoding", &prompt);
                (prompt.*press)();
            });
            return readTextAsking(&lab.window, path);
        };
        LAB_VERIFY_CONTAINS(errorOf(readPressing(&QDialog::reject)), "not text in UTF-8");
        LAB_VERIFY_CONTAINS(readPressing(&QDialog::accept).value(), "René");
    }
};

const bool importTestAdded = addSuite<ImportTest>(__FILE__);

} // namespace lab::test

#include "import_test.moc"
