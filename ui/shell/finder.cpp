#include "ui/shell/finder.h"

#include "core/base/text.h"
#include "ui/paint/drawing.h"
#include "ui/paint/icons.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTreeWidget>

namespace lab {
namespace {

/// With a blank before each word, and "A*" as "a star".
QString findableWords(const QString &text)
{
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    return u' ' + text.toCaseFolded().replace(u'*', " star").replace(gaps, " ").trimmed();
}

/// The lower the better; empty if a word of the query begins none of its words.
std::optional<int> rankOf(const Findable &item, const QString &query)
{
    const QString title = findableWords(item.title);
    const QString aliases = findableWords(item.aliases);
    const QString all = title + aliases + findableWords(item.place);
    const QStringList words = query.split(u' ', Qt::SkipEmptyParts);
    if (!std::ranges::all_of(words, [&](const QString &word) { return all.contains(u' ' + word); }))
        return std::nullopt;
    const std::array ranks{title == query || aliases == query, title.startsWith(query), title.contains(query),
                           all.contains(query)};
    return toInt(std::ranges::find(ranks, true) - ranks.begin());
}

} // namespace

std::vector<std::size_t> matchesOf(const std::vector<Findable> &all, const QString &query)
{
    const QString words = findableWords(query);
    std::multimap<int, std::size_t> ranked;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (const std::optional<int> rank = words.size() > 1 ? rankOf(all[index], words) : 0)
            ranked.emplace(*rank, index);
    }
    std::vector<std::size_t> matches;
    std::ranges::transform(ranked, std::back_inserter(matches),
                           [](const auto &entry) { return entry.second; });
    return matches;
}

Finder::Finder(std::vector<Findable> all, QWidget *parent)
    : QDialog(parent), all_(std::move(all)), query_(new QLineEdit), list_(new QTreeWidget)
{
    setObjectName("finder");
    setWindowTitle(tr("Find"));
    setAttribute(Qt::WA_DeleteOnClose);
    setFont(parent->font());
    query_->setObjectName("findQuery");
    query_->setAccessibleName(tr("Find"));
    query_->setPlaceholderText(tr("A puzzle, an algorithm, an example, a lesson or a command"));
    query_->addAction(iconOf(Glyph::Find), QLineEdit::LeadingPosition);
    query_->setTextMargins(2, 4, 2, 4);
    query_->setMaxLength(200);
    query_->installEventFilter(this);
    list_->setObjectName("found");
    list_->setAccessibleName(tr("What was found"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto *column = new QVBoxLayout(this);
    column->addWidget(query_);
    column->addWidget(list_);
    resize((QSizeF(50, 30) * emOf(font())).toSize().boundedTo(parent->size() * 0.9));

    connect(query_, &QLineEdit::textChanged, this, &Finder::list);
    connect(query_, &QLineEdit::returnPressed, this, &Finder::openCurrent);
    connect(list_, &QTreeWidget::clicked, this, &Finder::openCurrent);
    connect(list_, &QTreeWidget::activated, this, &Finder::openCurrent);
    list();
}

void Finder::list()
{
    listed_ = matchesOf(all_, query_->text());
    list_->clear();
    for (const std::size_t index : listed_) {
        auto *row = new QTreeWidgetItem(list_, {all_[index].title, all_[index].place});
        row->setForeground(1, palette().placeholderText());
        row->setSizeHint(0, {0, fontMetrics().height() * 8 / 5});
    }
    if (listed_.empty())
        (new QTreeWidgetItem(list_, {tr("Nothing has that name.")}))->setDisabled(true);
    else
        list_->setCurrentItem(list_->topLevelItem(0));
}

void Finder::openCurrent()
{
    const int row = list_->currentIndex().row();
    if (!isVisible() || row < 0 || toSize(row) >= listed_.size())
        return;
    // After this has gone, since a command may open a dialog of its own.
    QMetaObject::invokeMethod(parent(), all_[listed_[toSize(row)]].open, Qt::QueuedConnection);
    accept();
}

bool Finder::eventFilter(QObject *watched, QEvent *event)
{
    const QList<int> walking{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() != QEvent::KeyPress || !walking.contains(static_cast<QKeyEvent *>(event)->key()))
        return QDialog::eventFilter(watched, event);
    QCoreApplication::sendEvent(list_, event);
    return true;
}

} // namespace lab
