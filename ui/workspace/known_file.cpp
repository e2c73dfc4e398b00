#include "ui/workspace/known_file.h"

#include "core/base/text.h"
#include "core/formats/text_file.h"
#include "ui/widgets/encoding_prompt.h"
#include "ui/widgets/widgets.h"

#include <QCryptographicHash>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace lab {
namespace {

/// "week (2).lab" for "week.lab".
QString unusedPathBeside(const QString &path)
{
    const QFileInfo file(path);
    const QString suffix = file.suffix().isEmpty() ? QString() : u'.' + file.suffix();
    for (int number = 2;; ++number) {
        QString other =
            file.dir().filePath(fill(QStringLiteral("%1 (%2)%3"), file.completeBaseName(), number, suffix));
        if (!QFileInfo::exists(other))
            return other;
    }
}

QString askWhereToSave(const Saver &saver, const QString &suggested)
{
    QFileDialog dialog(saver.parent, saver.title, suggested, saver.filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(saver.suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

/// Save for another name, Yes to replace the file, or Cancel.
int askAboutChangedFile(QWidget *parent, const KnownFile &known, const QString &spare)
{
    const QString what = known.digest.isEmpty()
                             ? Text::tr("“%1” may have been changed since this work was begun.")
                             : Text::tr("“%1” has been changed by another window or program.");
    const QString choice = Text::tr(
        "Save yours under another name, or replace the file. What it holds now is then kept as “%1”.");
    QMessageBox box(QMessageBox::Warning, Text::tr("The file has changed"), {},
                    QMessageBox::Save | QMessageBox::Yes | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(fill(what, QFileInfo(known.path).fileName()) + "\n\n" +
                fill(choice, QFileInfo(spare).fileName()));
    box.button(QMessageBox::Save)->setText(Text::tr("Save &as…"));
    box.button(QMessageBox::Yes)->setText(Text::tr("&Replace"));
    box.setDefaultButton(QMessageBox::Save);
    return box.exec();
}

std::optional<KnownFile> saveUnder(const Saver &saver, const KnownFile &known, QString path)
{
    while (!path.isEmpty() && QFileInfo(path) == QFileInfo(known.path) && known.hasChanged()) {
        const QString spare = unusedPathBeside(path);
        const int answer = askAboutChangedFile(saver.parent, known, spare);
        if (answer != QMessageBox::Yes) {
            path = answer == QMessageBox::Save ? askWhereToSave(saver, spare) : QString();
        } else if (QFile theirs(path); theirs.copy(spare)) {
            break;
        } else {
            showProblem(saver.parent, cannotWrite(spare, theirs).value().message);
            return std::nullopt;
        }
    }
    if (path.isEmpty())
        return std::nullopt;
    if (const Result<> written = saver.write(path); !written) {
        showProblem(saver.parent, written.error().message);
        return std::nullopt;
    }
    return KnownFile::at(path);
}

} // namespace

KnownFile KnownFile::at(const QString &path)
{
    // By content, since the time of a file also changes when it is only synchronised. A pipe can be read
    // once.
    const QFileInfo found(path);
    QFile file(path);
    if (!found.isFile() || !file.open(QIODevice::ReadOnly))
        return {found.absoluteFilePath(), {}};
    const QByteArray bytes = file.read(std::min(file.size(), (largestFileMegabytes << 20) + 1));
    return {found.absoluteFilePath(), QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex()};
}

bool KnownFile::hasChanged() const
{
    const QByteArray now = at(path).digest;
    return !now.isEmpty() && now != digest;
}

void readKnownFile(QWidget *parent, Worker &reader, const QString &path,
                   const std::function<void(const KnownFile &, const QString &)> &use)
{
    using Reading = std::pair<KnownFile, Result<QString>>;
    // The digest first, so that a change in between counts as one that was not seen.
    reader.compute([path](const StopFlag &) { return Reading{KnownFile::at(path), readTextFile(path)}; },
                   [parent, path, use](const Reading &reading) {
                       const auto &[file, asUtf8] = reading;
                       const Result<QString> text = !asUtf8 && asUtf8.error().option == encodingOption
                                                        ? readTextAsking(parent, path)
                                                        : asUtf8;
                       if (text)
                           use(file, *text);
                       else
                           showProblem(parent, text.error().message);
                   });
}

std::optional<KnownFile> Saver::save(const KnownFile &known) const
{
    return known.path.isEmpty() ? saveAs(known) : saveUnder(*this, known, known.path);
}

std::optional<KnownFile> Saver::saveAs(const KnownFile &known) const
{
    return saveUnder(*this, known, askWhereToSave(*this, known.path));
}

} // namespace lab
