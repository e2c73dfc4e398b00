#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace lab::test {

/// Holds the catalogues against the source as it is now, so a new text fails until it is translated.
class TranslationTest : public QObject {
    Q_OBJECT

    struct Message {
        QString source;
        QStringList forms;
        bool isFinished = false;
    };

    static QList<Message> messagesIn(const QString &path)
    {
        QList<Message> messages;
        QXmlStreamReader xml(contentOf(path));
        while (xml.readNext() != QXmlStreamReader::Invalid) {
            if (xml.isStartElement() && xml.name() == u"source") {
                messages.append({xml.readElementText()});
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                messages.last().isFinished = !xml.attributes().hasAttribute("type");
                for (const QString &form :
                     xml.readElementText(QXmlStreamReader::IncludeChildElements).split("\n     "))
                    messages.last().forms.append(form.trimmed());
                messages.last().forms.removeAll(QString());
            }
        }
        return messages;
    }

    static QSet<QString> placeholdersIn(const QString &text)
    {
        static const QRegularExpression placeholder("%[1-9]");
        QSet<QString> found;
        for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
            found.insert(match.captured());
        return found;
    }

    static QString faultIn(const Message &message)
    {
        if (!message.isFinished || message.forms.isEmpty())
            return "missing or out of date";
        if (placeholdersIn(message.forms.join(u' ')) != placeholdersIn(message.source))
            return "other placeholders";
        // Courses keep short English terms, such as "Branch and bound".
        return message.forms.first() == message.source && message.source.count(u' ') > 2 &&
                       message.source.contains(QRegularExpression("[a-z]{3} [a-z]{3}"))
                   ? "left in English"
                   : "";
    }

    QTemporaryDir folder_;
    QList<Message> indonesian_;

private slots:
    void initTestCase()
    {
        const QString root = PUZZLELAB_SOURCE_DIR;
        const QString copy = folder_.filePath("puzzlelab_id.ts");
        putFile(copy, contentOf(root + "/translations/puzzlelab_id.ts"));
        QCOMPARE(QProcess::execute(PUZZLELAB_LUPDATE, {"-silent", "-I", root, root + "/app", root + "/core",
                                                       root + "/ui", "-ts", copy}),
                 0);
        indonesian_ = messagesIn(copy) + messagesIn(root + "/translations/qt_id.ts");
        QVERIFY(indonesian_.size() > 2000);
    }

    void everyTextHasItsIndonesian()
    {
        QStringList faults;
        for (const Message &message : std::as_const(indonesian_)) {
            if (const QString fault = faultIn(message); !fault.isEmpty())
                faults.append(fault + ": " + message.source);
        }
        QVERIFY2(faults.isEmpty(),
                 qPrintable("Build update_translations, and translate:\n" + faults.join(u'\n')));
    }

    void everyPluralHasItsEnglishForms()
    {
        QSet<QString> known;
        for (const Message &message : messagesIn(PUZZLELAB_SOURCE_DIR "/translations/puzzlelab_en.ts")) {
            if (message.isFinished && message.forms.size() == 2)
                known.insert(message.source);
        }
        for (const Message &message : std::as_const(indonesian_))
            QVERIFY2(!message.source.contains("%n") || known.contains(message.source),
                     qPrintable(message.source));
    }

    void theTermsAreThoseOfTheCourses()
    {
        // The caption under the peak has no room for the whole term.
        const QList<std::pair<QString, QString>> terms{{"(?<!^peak )frontier", "simpul hidup"},
                                                       {"queue", "antri"},
                                                       {"backtrack", "unut balik"},
                                                       {"search tree", "pohon"},
                                                       {"prun(?!ed, peak_)", "angkas"},
                                                       {"node", "simpul"}};
        QStringList faults;
        for (const Message &message : std::as_const(indonesian_)) {
            for (const auto &[english, term] : terms) {
                if (message.source.contains(QRegularExpression("(?<![-\\w])" + english,
                                                               QRegularExpression::CaseInsensitiveOption)) &&
                    !message.forms.value(0).contains(term, Qt::CaseInsensitive))
                    faults.append(term + ": " + message.forms.value(0));
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

const bool translationTestAdded = addSuite<TranslationTest>(__FILE__);

} // namespace lab::test

#include "translation_test.moc"
