#pragma once

#include "ui/workbench/document_editor.h"

#include <QWidget>

class QFormLayout;
class QLabel;

namespace lab {

/// A field for each option that can be typed or picked. A change applies at once; one that is refused
/// stays in its field, with the reason below it.
class OptionForm final : public QWidget {
    Q_OBJECT

public:
    /// Takes those of the options that have this placement.
    OptionForm(DocumentEditor &documentEditor, const std::vector<Option> &options,
               Option::Placement placement);

    bool isEmpty() const { return fields_.empty(); }

signals:
    /// The user is done with a field: Enter has applied it, or Escape has put it back.
    void left();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Field {
        Option option;
        QWidget *editor;
        QLabel *problem;
    };

    QWidget *makeEditor(const Option &option, std::size_t index);
    void apply(std::size_t index, const QString &value, bool done);
    void refresh();

    DocumentEditor &editor_;
    QFormLayout *form_;
    std::vector<Field> fields_;
};

} // namespace lab
