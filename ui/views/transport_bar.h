#pragma once

#include "ui/views/playback.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace lab {

class Scrubber;

/// The row under the sentence: Play, the steps, the scrubber and the speed; and the progress of a long
/// search.
class TransportBar final : public QWidget {
    Q_OBJECT

public:
    TransportBar(Workbench &bench, Playback &playback);

protected:
    void resizeEvent(QResizeEvent * /*event*/) override { showRun(); }

private:
    void showRun();

    Workbench &bench_;
    Scrubber *scrubber_;
    QLabel *position_;
    QWidget *activity_;
    QProgressBar *progress_;
};

} // namespace lab
