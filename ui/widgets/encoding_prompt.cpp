#include "ui/widgets/encoding_prompt.h"

#include "core/base/text.h"
#include "core/formats/text_file.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace lab {

QComboBox *makeEncodingBox()
{
    const std::vector<std::pair<QString, QString>> encodings{
        {"windows-1252", Text::tr("Western, Indonesian")},
        {"macintosh", Text::tr("Western, on older Macs")},
        {"IBM850", Text::tr("Western, from DOS")},
        {"windows-1250", Text::tr("Central European")},
        {"windows-1257", Text::tr("Baltic")},
        {"windows-1251", Text::tr("Cyrillic")},
        {"windows-1253", Text::tr("Greek")},
        {"windows-1254", Text::tr("Turkish")},
        {"windows-1255", Text::tr("Hebrew")},
        {"windows-1256", Text::tr("Arabic")},
        {"windows-874", Text::tr("Thai")},
        {"windows-1258", Text::tr("Vietnamese")},
        {"GB18030", Text::tr("Simplified Chinese")},
        {"Big5", Text::tr("Traditional Chinese")},
        {"Shift_JIS", Text::tr("Japanese")},
        {"EUC-KR", Text::tr("Korean")},
        {"UTF-16LE", "Unicode"},
        {"UTF-16BE", "Unicode"}};
    auto *box = new QComboBox;
    box->setObjectName(encodingOption);
    box->setMaxVisibleItems(20);
    box->addItem("Unicode (UTF-8)", QString());
    for (const auto &[name, script] : encodings)
        box->addItem(script + " (" + name + u')', name);
    return box;
}

QString excerptOf(const QString &text)
{
    constexpr qsizetype part = 3000;
    const qsizetype odd =
        std::ranges::find_if(text, [](QChar character) { return character.unicode() > 127; }) - text.begin();
    const qsizetype line = odd < text.size() ? text.lastIndexOf(u'\n', odd) + 1 : 0;
    const auto cut = [](const QString &piece) {
        return piece.size() > part ? piece.left(part) + u'…' : piece;
    };
    constexpr int linesInView = 6;
    if (QStringView(text).left(line).count(u'\n') < linesInView)
        return cut(text.left(part + 1));
    return cut(text.left(part + 1).section(u'\n', 0, 2)) + "\n…\n" + cut(text.mid(line, part + 1));
}

Result<QString> readTextAsking(QWidget *parent, const QString &path)
{
    Result<QString> asUtf8 = readTextFile(path);
    if (asUtf8 || asUtf8.error().option != encodingOption)
        return asUtf8;

    QDialog dialog(parent);
    dialog.setObjectName("encodingPrompt");
    dialog.setWindowTitle(QFileInfo(path).fileName());
    QComboBox *box = makeEncodingBox();
    auto *preview = new QPlainTextEdit;
    preview->setReadOnly(true);
    preview->setAccessibleName(Text::tr("Preview"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto *form = new QFormLayout(&dialog);
    form->addRow(
        makePlainLabel(Text::tr("This file is not in UTF-8. Choose the encoding in which it looks right.")));
    form->addRow(Text::tr("Encoding"), box);
    form->addRow(preview);
    form->addRow(buttons);

    Result<QString> text = asUtf8;
    QObject::connect(box, &QComboBox::currentIndexChanged, &dialog, [&] {
        text = readTextFile(path, {box->currentData().toString()});
        preview->setPlainText(text ? excerptOf(*text) : text.error().message);
        buttons->button(QDialogButtonBox::Open)->setEnabled(text.has_value());
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    box->setCurrentIndex(1);
    dialog.resize(dialog.fontMetrics().height() * QSize(34, 22));
    return dialog.exec() == QDialog::Accepted ? text : asUtf8;
}

} // namespace lab
