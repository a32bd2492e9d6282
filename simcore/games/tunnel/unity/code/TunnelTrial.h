#pragma once

#include "simcore/unity/Reading.h"
#include "simcore/unity/Trial.h"

namespace feelbench::tunnel {

/// A project's tunnel, started on a small grid, with a record of what its scripts ask of Unity.
class TunnelTrial : public unity::Trial {
public:
    /// No other field is likely to hold it, so a draw from 0 to this is the one between gate and obstacle.
    static constexpr int kGateChance = 777;

    struct Setup {
        std::map<std::string, double> values{}; ///< By parameter key. Those without a field stay as they are.
        const unity::Source* field = nullptr;   ///< One more field…
        double number = 0;                      ///< …and what it is to hold.
        bool crowded = false;                   ///< Every draw for an item comes up. Otherwise none does.
    };

    struct Record {
        std::vector<Instance*> meshes{};
        std::vector<Instance*> items{};
        std::vector<int> chances{}; ///< The N of each draw for an item.
        double roll = 0;            ///< Degrees about the tunnel's axis.
        std::optional<double> targetYaw{};
        std::optional<double> yawStep{};
        std::vector<Value> push{}; ///< The arguments of AddForceAtPosition.
        bool readsRawAxis = false;
        bool reloaded = false;
    };

    /// The reading must have a generator and a car, with their code. Throws TooMuchWork.
    TunnelTrial(const unity::Reading& reading, const Setup& setup);

    Record record;

    /// What the field of that parameter holds by now, if it has one.
    std::optional<double> valueOf(const std::string& key);

    /// The object with the Rigidbody.
    Instance& car();
    Instance& objectOfRole(const std::string& role);

    /// The objects that scripts have made for the ground, oldest first.
    std::vector<Instance*> pieces() const;

    /// Moves the ground back by one piece, and lets the generator see that.
    void passAPiece(double length);

    /// How fast the newest piece comes toward the car in m/s, by running it for a frame.
    std::optional<double> pieceSpeed();

private:
    void setField(const unity::Source& source, double number);
    void standInForSpawning(bool crowded);
    void standInForDriving();

    const unity::Reading& reading_;
    bool isChoosingItem_ = false; ///< Between the draw for a gate and the spawning.
};

/// The z of an object's position.
std::optional<double> depthOf(const csharp::Instance& object);

} // namespace feelbench::tunnel
