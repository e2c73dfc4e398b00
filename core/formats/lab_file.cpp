#include "core/formats/lab_file.h"

#include "core/formats/text_file.h"
#include "core/puzzles/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lab {
namespace {

constexpr auto formatName = "puzzlelab";

/// Values are written as text, but someone who edits the file may well write 8 or true.
std::optional<QString> optionText(const QJsonValue &value)
{
    if (value.isDouble())
        return plainNumber(value.toDouble());
    if (value.isBool())
        return flagText(value.toBool());
    return value.isString() ? std::optional(value.toString()) : std::nullopt;
}

Result<SetupPtr> parseSetup(const Puzzle &puzzle, const QJsonValue &stored)
{
    if (!stored.isObject())
        return failure(Text::tr("Its \"options\" are missing."));
    const QJsonObject values = stored.toObject();
    const std::vector<Option> options = allOptions(puzzle);
    Assignments assignments;
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        const auto option = std::ranges::find(options, entry.key(), &Option::name);
        if (option == options.end() || !option->isStored())
            return failure(fill(Text::tr("A lab file cannot have an option %1."), quoted(entry.key())));
        const std::optional<QString> text = optionText(entry.value());
        if (!text)
            return failure(Text::tr("The value must be text."), entry.key());
        assignments.push_back({entry.key(), *text});
    }
    return edited(*puzzle.blank(), assignments);
}

Result<Lab::Page> parsePage(const QJsonObject &page)
{
    const QString name = page["puzzle"].toString();
    const Puzzle *puzzle = findPuzzle(name);
    if (puzzle == nullptr)
        return failure(fill(Text::tr("There is no puzzle %1 in this version of Puzzle Lab."), quoted(name)));
    return parseSetup(*puzzle, page["options"])
        .and_then([&](const SetupPtr &setup) {
            const QString wanted = page["algorithm"].toString(fittingAlgorithms(*setup).front().name);
            return findAlgorithm(*setup, wanted).map([&](const Algorithm &algorithm) {
                return Lab::Page{{setup, algorithm.name}, std::max(0, page["step"].toInt())};
            });
        })
        .map_error([&](const Error &error) {
            return Error{(error.option.isEmpty() ? name : name + ", " + error.option) + ": " + error.message};
        });
}

} // namespace

const Lab::Page *Lab::pageOf(const Puzzle &puzzle) const
{
    const auto found =
        std::ranges::find(pages, &puzzle, [](const Page &page) { return &page.document.setup->puzzle(); });
    return found == pages.end() ? nullptr : &*found;
}

QString labText(const Lab &lab)
{
    QJsonArray tabs;
    for (const auto &[document, step] : lab.pages) {
        QJsonObject options;
        for (const auto &[name, value] : storedOptions(*document.setup))
            options[name] = value;
        tabs.append(QJsonObject{{"puzzle", document.setup->puzzle().name},
                                {"algorithm", document.algorithm},
                                {"step", step},
                                {"options", options}});
    }
    QJsonObject root{{"format", formatName}, {"version", labFileVersion}, {"tabs", tabs}};
    if (lab.current != nullptr)
        root["current"] = lab.current->name;
    return QString::fromUtf8(QJsonDocument(root).toJson());
}

Result<Lab> parseLab(const QString &text)
{
    const QByteArray json = text.toUtf8();
    if (!json.trimmed().startsWith('{'))
        return failure(Text::tr("This is not a lab file."));
    QJsonParseError syntax;
    const QJsonObject root = QJsonDocument::fromJson(json, &syntax).object();
    if (syntax.error != QJsonParseError::NoError)
        return failureAt(toInt(json.left(syntax.offset).count('\n')) + 1,
                         fill(Text::tr("The lab file is damaged here (%1)."), syntax.errorString()));
    const int version = root["version"].toInt();
    if (root["format"] != formatName || version < 1)
        return failure(Text::tr("This is not a lab file."));
    if (version > labFileVersion)
        return failure(fill(
            Text::tr(
                "This file was saved by a newer Puzzle Lab: its version is %1, and this one reads up to %2."),
            version, labFileVersion));

    Lab lab{{}, findPuzzle(root["current"].toString())};
    const QJsonArray tabs = root["tabs"].toArray();
    if (tabs.isEmpty())
        return failure(Text::tr("The lab file has no \"tabs\"."));
    for (const auto &tab : tabs) {
        const Result<Lab::Page> page = parsePage(tab.toObject());
        if (!page)
            return failure(page.error());
        const Puzzle &puzzle = page->document.setup->puzzle();
        if (lab.pageOf(puzzle) != nullptr)
            return failure(fill(Text::tr("The lab file has two tabs for %1."), quoted(puzzle.name)));
        lab.pages.push_back(*page);
    }
    return lab;
}

Result<Lab> readLabFile(const QString &path)
{
    return readTextFile(path).and_then([&](const QString &text) {
        return parseLab(text).map_error([&](const Error &error) { return inFile(path, error); });
    });
}

} // namespace lab
