#pragma once

#include "core/formats/formula.h"

#include <QLineEdit>

namespace lab {

/// A field for a formula, which marks a typing error where it is.
class FormulaEdit final : public QLineEdit {
public:
    FormulaEdit();

    const std::optional<Formula::Fault> &fault() const { return fault_; }
    void setFault(const std::optional<Formula::Fault> &fault);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<Formula::Fault> fault_;
};

} // namespace lab
