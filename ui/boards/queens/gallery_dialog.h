#pragma once

#include "core/base/worker.h"
#include "core/puzzles/queens/symmetry.h"

#include <QDialog>

class QLabel;
class QTableWidget;

namespace lab {

/// The solutions for a size, a row for each group of symmetric ones.
class GalleryDialog : public QDialog {
    Q_OBJECT

public:
    GalleryDialog(int size, QWidget *parent);

signals:
    void chosen(const std::vector<lab::Square> &queens);

private:
    void present(const SolutionGallery &gallery);
    void choose(const QModelIndex &cell);

    SolutionGallery gallery_;
    QLabel *summary_;
    QTableWidget *table_;
    Worker worker_;
};

} // namespace lab
