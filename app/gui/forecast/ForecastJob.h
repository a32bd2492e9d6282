#pragma once

#include "balance/forecast/Forecaster.h"

#include <QObject>
#include <QThreadPool>

namespace feelbench {

/// Works on the latest request in the background, below the preview's priority.
/// Nothing is heard of a request once another has been made, or after `cancel`.
class ForecastJob : public QObject {
    Q_OBJECT

public:
    ForecastJob();
    ~ForecastJob() override;

    void start(forecast::Request request);
    void cancel();

signals:
    void refined(const forecast::Forecast& latest);
    void failed(const QString& cause);

private:
    void work(const forecast::Request& request, const std::stop_token& stop);

    forecast::Forecaster forecaster_; ///< Only the worker touches it.
    std::stop_source stop_;
    QThreadPool worker_;
};

} // namespace feelbench
