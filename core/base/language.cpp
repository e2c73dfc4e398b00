#include "core/base/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

namespace lab {

Language systemLanguage()
{
    const QStringList wanted = QLocale::system().uiLanguages();
    const bool indonesian = !wanted.isEmpty() && QLocale(wanted.first()).language() == QLocale::Indonesian;
    return indonesian ? Language::Indonesian : Language::English;
}

void installLanguage(Language language)
{
    static QPointer<QTranslator> translator;
    delete translator;
    translator = new QTranslator(QCoreApplication::instance());

    const bool indonesian = language == Language::Indonesian;
    QLocale::setDefault(QLocale(indonesian ? QLocale::Indonesian : QLocale::English));
    if (translator->load(indonesian ? ":/i18n/puzzlelab_id.qm" : ":/i18n/puzzlelab_en.qm"))
        QCoreApplication::installTranslator(translator);
}

} // namespace lab
