#include "ui/classroom/exercises/worksheet_pages.h"

#include "core/classroom/exercises/wording.h"
#include "ui/boardkit/board_registry.h"
#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

#include <QGuiApplication>

namespace lab::exercises {
namespace {

/// Clear of the edges on US Letter as well, which is shorter.
constexpr QRectF printedArea(56, 48, 682, 980);
constexpr qreal bodyPixels = 12.5;
constexpr qreal ruleSpacing = 27;

/// Writes down a page from the top.
class PageWriter {
public:
    explicit PageWriter(QPainter &painter) : painter_(painter) {}

    qreal room() const { return printedArea.bottom() - top_; }
    void skip(qreal height) { top_ += height; }

    QRectF take(qreal height)
    {
        top_ += height;
        return {printedArea.left(), top_ - height, printedArea.width(), height};
    }

    qreal heightOf(const QString &text, qreal pixels, bool bold = false, qreal indent = 0) const
    {
        painter_.setFont(sizedFont(QGuiApplication::font(), pixels, bold));
        return painter_.boundingRect(printedArea.adjusted(indent, 0, 0, 0), text, wrapping()).height();
    }

    void write(const QString &text, qreal pixels, bool bold = false, qreal indent = 0)
    {
        const QRectF box = take(heightOf(text, pixels, bold, indent));
        painter_.setPen(Qt::black);
        painter_.drawText(box.adjusted(indent, 0, 0, 2), text, wrapping());
    }

    void rule(const QColor &colour)
    {
        painter_.setPen(QPen(colour, 0.7));
        painter_.drawLine(QLineF(printedArea.left(), top_, printedArea.right(), top_));
    }

    void heading(const QString &title, const QString &corner)
    {
        const qreal top = top_;
        write(title, 19, true);
        painter_.drawText(QRectF(printedArea.left(), top, printedArea.width(), top_ - top), Qt::AlignRight,
                          corner);
        skip(3);
    }

private:
    static QTextOption wrapping()
    {
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        return option;
    }

    QPainter &painter_;
    qreal top_ = printedArea.top();
};

/// The set-up alone, with no run and no legend of one.
void paintPosedBoard(QPainter &painter, const Job &job, const QRectF &area)
{
    const BoardPainter &board = boardOf(job.setup->puzzle()).painter();
    const Scene scene{.setup = job.setup.get(), .algorithm = &job.algorithm};
    painter.save();
    painter.setFont(sizedFont(QGuiApplication::font(), 14));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(area);
    onPaper([&] { board.paint(painter, scene, board.fit(scene, area, painter.font())); });
    painter.restore();
}

} // namespace

void paintExercisePage(QPainter &painter, const Worksheet &worksheet, const Exercise &exercise)
{
    const Job job = worksheet.jobOf(exercise);
    PageWriter page(painter);
    page.heading(titleOf(worksheet), exercise.code);
    page.write(exercise.student.text(), 15);
    page.skip(6);
    page.rule(Qt::black);
    page.skip(8);
    for (const QString &paragraph : rulesOf(worksheet, exercise)) {
        page.write(paragraph, bodyPixels);
        page.skip(5);
    }
    paintPosedBoard(painter, job, page.take(std::min(320.0, page.room() * 0.42)));

    const auto ruleLines = [&](int count) {
        for (int line = 0; line < count; ++line) {
            page.skip(ruleSpacing);
            page.rule(Qt::gray);
        }
    };
    int number = 0;
    for (const Part part : worksheet.parts) {
        page.skip(10);
        page.write(fill(QStringLiteral("%1. %2"), ++number, worksheet.question(part).label), bodyPixels + 1,
                   true);
        page.write(worksheet.question(part).text, bodyPixels);
        ruleLines(part == Part::Order ? 2 + (job.setup->namesMoves() ? 2 : 0) : 1);
    }
    if (page.room() > 2 * ruleSpacing) {
        page.skip(10);
        page.write(Text::tr("Your working"), bodyPixels + 1, true);
    }
}

std::size_t paintKeyPage(QPainter &painter, const Worksheet &worksheet, std::size_t first)
{
    constexpr qreal pixels = 11.5;
    constexpr qreal indent = 18;
    PageWriter page(painter);
    page.heading(titleOf(worksheet), Text::tr("Answer key"));
    page.write(Text::tr("Other answers may be right as well: puzzlelab grade judges each by the rules."),
               pixels);
    std::size_t next = first;
    for (; next < worksheet.exercises.size(); ++next) {
        const Exercise &exercise = worksheet.exercises[next];
        const QString who = exercise.code + " · " + exercise.student.text();
        QStringList lines;
        for (const Part part : worksheet.parts)
            lines.append(worksheet.question(part).label + ": " + exercise.key[part]);
        const QString answers = lines.join(QChar::LineSeparator);
        if (next > first &&
            10 + page.heightOf(who, pixels, true) + page.heightOf(answers, pixels, false, indent) >
                page.room())
            break;
        page.skip(5);
        page.rule(Qt::gray);
        page.skip(5);
        page.write(who, pixels, true);
        page.write(answers, pixels, false, indent);
    }
    return next;
}

} // namespace lab::exercises
