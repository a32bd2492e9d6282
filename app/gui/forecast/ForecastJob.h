#pragma once

#include "balance/forecast/Forecaster.h"

#include <QObject>
#include <QThreadPool>

namespace feelbench {

/// Works on the latest request in the background, below the preview's priority.
/// A new request cancels the last, unless that has yet to give its first estimate: a drag would cancel all.
class ForecastJob : public QObject {
    Q_OBJECT

public:
    ForecastJob();
    ~ForecastJob() override;

    void start(forecast::Request request);

    /// Nothing more is heard of any request.
    void cancel();

signals:
    void refined(const forecast::Forecast& latest);

    /// The first estimate of a request that is no longer the latest.
    void glimpsed(const forecast::Forecast& earlier);
    void failed(const QString& cause);

private:
    void hear(const forecast::Forecast& news);
    void fail(const QString& cause);
    void work(const forecast::Request& request, const std::stop_token& stop);

    forecast::Forecaster forecaster_; ///< Only the worker touches it.
    bool awaitsFirstEstimate_ = false;
    std::optional<forecast::Request> next_;
    std::stop_source stop_;
    QThreadPool worker_;
};

} // namespace feelbench
