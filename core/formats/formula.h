#pragma once

#include "core/base/result.h"
#include "core/timeline/step.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace lab {

/// An estimate that a user has typed, such as "max(dx, dy) / 2". Copies are cheap, and any thread may use
/// one.
class Formula {
public:
    struct Variable {
        QString name;
        QString meaning;
    };

    /// A typing error, and the characters at fault. They lie just past the text if something is missing.
    struct Fault {
        QString message;
        qsizetype position = 0;
        qsizetype length = 1;
    };

    static constexpr qsizetype longest = 200;
    static constexpr Cost largestValue = 1'000'000;
    /// Values are rounded down to thousandths, which keeps an estimate admissible and consistent.
    static constexpr Cost unit = 1000;

    static tl::expected<Formula, Fault> parse(const QString &text, const std::vector<Variable> &variables);
    /// The same for an option: a blank text is no formula, and an error says where it is.
    static Result<std::optional<Formula>> parseOption(const QString &text,
                                                      const std::vector<Variable> &variables);
    static QString functionNames();

    const QString &text() const;
    bool uses(std::size_t variable) const;

    /// In units, given a value for each variable. Empty where the formula gives nothing that could be one.
    std::optional<Cost> estimateAt(std::span<const int> values, Cost costUnit = unit) const;
    /// Why there is no estimate there.
    Error refusalAt(std::span<const int> values) const;

    bool operator==(const Formula &other) const { return text() == other.text(); }

private:
    struct Engine;

    explicit Formula(std::shared_ptr<Engine> engine) : engine_(std::move(engine)) {}
    double valueAt(std::span<const int> values) const;

    std::shared_ptr<Engine> engine_;
};

} // namespace lab
