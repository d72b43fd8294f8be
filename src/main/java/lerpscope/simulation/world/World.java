package lerpscope.simulation.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import lerpscope.guard.Limits;
import lerpscope.guard.Progress;
import lerpscope.recording.ActorKind;
import lerpscope.recording.Events;
import lerpscope.recording.SimulatedTicks;
import lerpscope.recording.TickLog;
import lerpscope.recording.Vec;
import lerpscope.recording.Vitals;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.simulation.loop.TickRunner;
import org.jspecify.annotations.Nullable;

/** The simulation. Scenario, seed and inputs fix every tick; it knows nothing of frames. */
public final class World {
    private static final double REGAIN_PER_SECOND = 8;
    private static final int BYTES_PER_LOGGED_TICK = 30;

    private record Arrival(int tick, Role role) {}

    private final Scenario scenario;
    private final List<Input> inputs;
    private final Settings settings;
    private final int tickRate;
    private final Random seeds;
    private final Names names;
    private final List<Body> everyone = new ArrayList<>();
    private final List<Body> living = new ArrayList<>();
    private final List<Arrival> arrivals = new ArrayList<>();
    private @Nullable Body player;
    private int tick;
    private int epoch;
    private boolean loadAsked;

    private World(Scenario scenario, List<Input> inputs, Settings settings) {
        this.scenario = scenario;
        this.inputs = inputs;
        this.settings = settings;
        tickRate = settings.whole(Setting.TICK_RATE);
        seeds = new Random(settings.whole(Setting.SEED));
        names = new Names(scenario);
    }

    public static SimulatedTicks simulate(Scenario scenario, List<Input> inputs, Settings settings) {
        return new World(scenario, inputs, settings).run();
    }

    private SimulatedTicks run() {
        int count = TickRunner.newestTick(settings.nanosOfSeconds(Setting.SECONDS), tickRate) + 1;
        long cast = scenario.roles().stream().mapToLong(Role::count).sum();
        Limits.check(cast * count, Limits.ROWS, "ticks of all actors together");
        Limits.checkMemory(cast * count * BYTES_PER_LOGGED_TICK);
        int[] epochs = new int[count];
        Vitals vitals = new Vitals(new float[count], new float[count]);
        scenario.roles().forEach(this::expect);
        for (tick = 0; tick < count; tick++) {
            Progress.stopIfCancelled();
            step();
            epochs[tick] = epoch;
            if (player != null) {
                vitals.health()[tick] = (float) Math.floor(player.health);
                vitals.mana()[tick] = (float) Math.floor(player.mana);
            }
        }
        List<TickLog> logs =
                everyone.stream().map(Body::log).filter(log -> log.size() > 0).toList();
        return new SimulatedTicks(logs, epochs, player == null ? null : vitals);
    }

    private void step() {
        for (Body body : List.copyOf(living)) {
            body.health = Math.min(
                    Body.FULL, body.health + (body.kind == ActorKind.PLAYER ? REGAIN_PER_SECOND / tickRate : 0));
            body.mana = Math.min(Body.FULL, body.mana + REGAIN_PER_SECOND / tickRate);
            if (body.alive) {
                body.act(this);
            }
        }
        buryTheDead();
        if (loadAsked) {
            loadNextFloor();
        }
        arrivals.stream().filter(arrival -> arrival.tick <= tick).forEach(arrival -> enter(arrival.role));
        arrivals.removeIf(arrival -> arrival.tick <= tick);
        living.forEach(Body::logTick);
    }

    private void buryTheDead() {
        for (Body body : living) {
            if (!body.alive && body.role != null && body.role.respawnSeconds() > 0) {
                arrivals.add(new Arrival(tick + ticksIn(body.role.respawnSeconds()), body.role));
            }
        }
        living.removeIf(body -> !body.alive);
    }

    private void expect(Role role) {
        int arrivalTick = tick + (int) Math.round(role.spawnSeconds() * tickRate);
        arrivals.addAll(Collections.nCopies(role.count(), new Arrival(arrivalTick, role)));
    }

    private void enter(Role role) {
        ScriptedBrain script = new ScriptedBrain(role, new Random(seeds.nextLong()));
        Body body = spawn(
                role.name(), role.kind(), role, onFloor(role.count() > 1 ? script.somewhere() : role.at()), script);
        if (role.kind() == ActorKind.PLAYER && player == null) {
            player = body;
            body.brain = new HandPlay(inputs, script);
        }
    }

    /** Players keep their place on the floor; everyone else starts afresh on the new one. */
    private void loadNextFloor() {
        loadAsked = false;
        Vec oldOrigin = onFloor(Vec.ZERO);
        epoch++;
        living.removeIf(body -> body.kind != ActorKind.PLAYER);
        arrivals.removeIf(arrival -> arrival.role.kind() != ActorKind.PLAYER);
        for (Body body : living) {
            body.position = onFloor(body.position.minus(oldOrigin));
            body.events |= Events.LOAD;
        }
        scenario.roles().stream()
                .filter(role -> role.kind() != ActorKind.PLAYER)
                .forEach(this::expect);
    }

    Body spawn(String stem, ActorKind kind, @Nullable Role role, Vec position, Brain brain) {
        Limits.check(everyone.size() + 1L, Limits.ACTORS, "actors");
        Body body = new Body(names.next(stem, role == null || role.count() > 1), kind, role, brain, position, tick);
        everyone.add(body);
        living.add(body);
        return body;
    }

    /** A distance of 0 takes the designer's own. */
    void blink(Body body, Vec direction, double distance) {
        body.blink(direction, distance > 0 ? distance : settings.get(Setting.BLINK_DISTANCE));
    }

    /** A distance or duration of 0 takes the designer's own. */
    void dash(Body body, Vec direction, double distance, double seconds) {
        body.dash(
                direction,
                distance > 0 ? distance : settings.get(Setting.DASH_DISTANCE),
                seconds > 0 ? ticksIn(seconds) : dashTicks(settings));
    }

    public static int dashTicks(Settings settings) {
        return wholeTicks(settings.get(Setting.DASH_MS) / 1000, settings.whole(Setting.TICK_RATE));
    }

    int ticksIn(double seconds) {
        return wholeTicks(seconds, tickRate);
    }

    private static int wholeTicks(double seconds, int tickRate) {
        return (int) Math.max(1, Math.round(seconds * tickRate));
    }

    Optional<Body> nearest(Body from, String roleName) {
        return nearest(from, body -> body.role != null && body.role.name().equals(roleName));
    }

    private Optional<Body> nearest(Body from, Predicate<Body> wanted) {
        return living.stream()
                .filter(body -> body.alive && !body.equals(from) && wanted.test(body))
                .min(Comparator.comparingDouble(body -> body.position.distanceTo(from.position)));
    }

    Optional<Body> nearestMonster(Body from) {
        return nearest(from, body -> body.kind == ActorKind.MONSTER);
    }

    void askForNextFloor() {
        loadAsked = true;
    }

    Vec onFloor(Vec place) {
        return place.plus(scenario.floors().get(epoch % scenario.floors().size()));
    }

    int tick() {
        return tick;
    }

    int tickRate() {
        return tickRate;
    }
}
