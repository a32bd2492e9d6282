#include "tests/textbook/TextbookPort.h"

#include "simcore/games/tunnel/Parameters.h"
#include "tests/textbook/BulletShapes.h"

#include <btBulletDynamicsCommon.h>

namespace feelbench::test {
namespace {

using namespace tunnel;

enum class Tag { Car, Ground, Solid, Trigger };

/// As in the Unity game, the car stays where it is, and kinematic pieces and items slide past it.
class TextbookGame {
public:
    explicit TextbookGame(const Values& values);
    ~TextbookGame();

    /// Returns the seconds that the run lasted.
    double play(Seed seed, double maxSeconds);

private:
    struct Prop {
        Prop(btCollisionShape& shape, const Transform& pose) : inPiece(pose), body(0, nullptr, &shape) {}

        Transform inPiece;
        btRigidBody body;
    };

    struct Piece {
        Piece(const Terrain& terrain, std::int64_t number) : index(number), ground(terrain, number) {}

        std::int64_t index;
        PieceShape ground;
        std::deque<Prop> props{};
    };

    void addWheels();
    void resetCar();
    void addPiece(std::int64_t index, const ItemField& items);
    void addProp(Piece& piece, btCollisionShape& shape, const Transform& inPiece, Tag tag);
    void removeOldestPiece();
    Transform poseOf(const Piece& piece) const;
    void slideWorld(const ItemField& items);
    void pushTailDownInTheAir();
    bool hasCrashed();

    Course course_;
    HullsShape carShape_{std::array{course_.car.body, course_.car.cabin}};
    HullsShape obstacleShape_{course_.obstacle.parts};
    HullsShape gateShape_{course_.gate.parts};
    HullsShape triggerShape_{std::array{*course_.gate.trigger}};

    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};

    btRigidBody chassis_{course_.tuning.car.mass, nullptr, &carShape_.shape()};
    btDefaultVehicleRaycaster raycaster_{&world_};
    btRaycastVehicle vehicle_{{}, &chassis_, &raycaster_};

    std::deque<Piece> pieces_;
    double along_ = 0; ///< m
};

TextbookGame::TextbookGame(const Values& values) : course_(parameters().tuning.read(values), {}) {
    const Tuning::Car& car = course_.tuning.car;
    Vec3 inertia;
    carShape_.shape().calculateLocalInertia(car.mass, inertia);
    chassis_.setMassProps(car.mass, inertia);
    chassis_.setLinearFactor({0, 1, 0});
    chassis_.setAngularFactor({1, 0, car.lockRoll ? 0.0f : 1.0f});
    chassis_.setDamping(0, 1 - std::exp(-car.pitchDamping)); // Bullet's is the share lost in a second
    chassis_.setActivationState(DISABLE_DEACTIVATION);
    chassis_.setUserIndex(static_cast<int>(Tag::Car));

    world_.setGravity({0, -course_.tuning.rules.gravity, 0});
    world_.addRigidBody(&chassis_);
    world_.addAction(&vehicle_);
    addWheels();
}

TextbookGame::~TextbookGame() {
    world_.removeAction(&vehicle_);
    world_.removeRigidBody(&chassis_);
}

void TextbookGame::addWheels() {
    // Bullet multiplies suspension forces by the chassis's mass.
    const Tuning::Car& car = course_.tuning.car;
    btRaycastVehicle::btVehicleTuning tuning;
    tuning.m_suspensionStiffness = car.spring / car.mass;
    tuning.m_suspensionCompression = tuning.m_suspensionDamping = car.damper / car.mass;
    tuning.m_maxSuspensionTravelCm = 100 * car.travel;
    tuning.m_maxSuspensionForce = 50 * car.mass * course_.tuning.rules.gravity;
    tuning.m_frictionSlip = 0; // the world moves the car, not its tyres

    vehicle_.setCoordinateSystem(0, 1, 2);
    for (int wheel = 0; wheel < CarGeometry::kWheels; ++wheel)
        vehicle_.addWheel(course_.car.hubs[wheel] + Vec3(0, car.travel / 2, 0), {0, -1, 0}, {-1, 0, 0},
                          car.travel, course_.tuning.shape.wheelRadius, tuning,
                          wheel < CarGeometry::kFirstRearWheel);
}

double TextbookGame::play(Seed seed, double maxSeconds) {
    const ItemField items(course_, seed);
    along_ = course_.car.reach; // so that the rear wheels start on the first piece
    addPiece(0, items);
    addPiece(1, items);
    resetCar();

    double seconds = 0;
    do {
        slideWorld(items);
        pushTailDownInTheAir();
        world_.stepSimulation(static_cast<float>(course_.stepSeconds), 0);
        seconds += course_.stepSeconds;
    } while (!hasCrashed() && seconds < maxSeconds - course_.stepSeconds / 2);

    while (!pieces_.empty())
        removeOldestPiece();
    return seconds;
}

void TextbookGame::resetCar() {
    const float height = course_.car.rideHeight - course_.terrain.radiusAt({along_, 0});
    chassis_.setCenterOfMassTransform(translation({0, height, 0}));
    chassis_.setLinearVelocity({0, 0, 0});
    chassis_.setAngularVelocity({0, 0, 0});
    vehicle_.resetSuspension();
}

void TextbookGame::addPiece(std::int64_t index, const ItemField& items) {
    Piece& piece = pieces_.emplace_back(course_.terrain, index);
    addProp(piece, piece.ground.shape(), Transform::getIdentity(), Tag::Ground);

    const double start = static_cast<double>(index) * course_.terrain.pieceLength();
    items.forEachIn({start, start + course_.terrain.pieceLength()}, [&](const Item& item) {
        const Transform pose = itemToTunnel(course_.terrain, item.at, start);
        const bool isGate = item.kind == ItemKind::Gate;
        addProp(piece, (isGate ? gateShape_ : obstacleShape_).shape(), pose, Tag::Solid);
        if (isGate)
            addProp(piece, triggerShape_.shape(), pose, Tag::Trigger);
    });
}

void TextbookGame::addProp(Piece& piece, btCollisionShape& shape, const Transform& inPiece, Tag tag) {
    btRigidBody& body = piece.props.emplace_back(shape, inPiece).body;
    body.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT |
                           (tag == Tag::Ground ? 0 : btCollisionObject::CF_NO_CONTACT_RESPONSE));
    body.setActivationState(DISABLE_DEACTIVATION);
    body.setFriction(0);
    body.setUserIndex(static_cast<int>(tag));
    body.setCenterOfMassTransform(poseOf(piece) * inPiece);
    body.setInterpolationWorldTransform(body.getWorldTransform());
    world_.addRigidBody(&body);
}

void TextbookGame::removeOldestPiece() {
    for (Prop& prop : pieces_.front().props)
        world_.removeRigidBody(&prop.body);
    pieces_.pop_front();
}

Transform TextbookGame::poseOf(const Piece& piece) const {
    const double start = static_cast<double>(piece.index) * course_.terrain.pieceLength();
    return translation({0, 0, static_cast<float>(start - along_)});
}

void TextbookGame::slideWorld(const ItemField& items) {
    along_ += course_.tuning.movement.speed * course_.stepSeconds;
    constexpr float kBehindTheCamera = -10; // m
    if (poseOf(pieces_.back()).getOrigin().z() < kBehindTheCamera) {
        removeOldestPiece();
        addPiece(pieces_.back().index + 1, items);
    }
    for (Piece& piece : pieces_) {
        const Transform pose = poseOf(piece);
        for (Prop& prop : piece.props)
            prop.body.setWorldTransform(pose * prop.inPiece);
    }
}

void TextbookGame::pushTailDownInTheAir() {
    int grounded = 0;
    for (int wheel = 0; wheel < vehicle_.getNumWheels(); ++wheel)
        grounded += vehicle_.getWheelInfo(wheel).m_raycastInfo.m_isInContact ? 1 : 0;
    if (grounded < 2)
        chassis_.applyForce({0, -course_.tuning.car.backForce, 0},
                            chassis_.getWorldTransform().getBasis() *
                                Vec3(0, 0, -course_.tuning.shape.length / 2));
}

bool TextbookGame::hasCrashed() {
    const bool upsideDown = chassis_.getWorldTransform().getBasis()[1][1] < 0;
    for (int i = 0; i < dispatcher_.getNumManifolds(); ++i) {
        const btPersistentManifold& manifold = *dispatcher_.getManifoldByIndexInternal(i);
        const btCollisionObject* other =
            manifold.getBody0() == &chassis_ ? manifold.getBody1() : manifold.getBody0();
        const auto tag = static_cast<Tag>(other->getUserIndex());
        for (int point = 0; point < manifold.getNumContacts(); ++point)
            if (manifold.getContactPoint(point).getDistance() <= 0 &&
                (tag == Tag::Solid || (tag == Tag::Ground && upsideDown)))
                return true;
    }
    return false;
}

} // namespace

double playTextbook(const Values& values, Seed firstSeed, int runs, double maxSeconds) {
    TextbookGame game(values);
    double seconds = 0;
    for (int run = 0; run < runs; ++run)
        seconds += game.play(firstSeed + run, maxSeconds);
    return seconds;
}

} // namespace feelbench::test
