#include "core/base/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

namespace lab {

Language systemLanguage()
{
    for (const QString &wanted : QLocale::system().uiLanguages()) {
        if (QLocale(wanted).language() == QLocale::Indonesian)
            return Language::Indonesian;
        if (QLocale(wanted).language() == QLocale::English)
            break;
    }
    return Language::English;
}

void installLanguage(Language language)
{
    static QPointer<QObject> translators;
    delete translators;
    translators = new QObject(QCoreApplication::instance());

    const bool indonesian = language == Language::Indonesian;
    QLocale::setDefault(QLocale(indonesian ? QLocale::Indonesian : QLocale::English));
    // Qt has no Indonesian for its own buttons and dialogs, so that is ours too.
    for (const QString &name :
         indonesian ? QStringList{"puzzlelab_id", "qt_id"} : QStringList{"puzzlelab_en"}) {
        if (auto *translator = new QTranslator(translators); translator->load(":/i18n/" + name + ".qm"))
            QCoreApplication::installTranslator(translator);
    }
}

Language languageInUse()
{
    return QLocale().language() == QLocale::Indonesian ? Language::Indonesian : Language::English;
}

} // namespace lab
