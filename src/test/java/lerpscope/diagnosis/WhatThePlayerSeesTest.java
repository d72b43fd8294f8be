package lerpscope.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import lerpscope.analysis.HandMadeGame;
import lerpscope.analysis.HandMadeGame.Frame;
import lerpscope.analysis.Verdict;
import lerpscope.game.Playthrough;
import lerpscope.settings.Decimals;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Things that real games do, each beside its twin of the other verdict. */
class WhatThePlayerSeesTest {
    /** 2.4 frames a tick, so that no fault hides. */
    private static HandMadeGame game() {
        return new HandMadeGame().atRates(25, 60).moving(tick -> tick / 3.0);
    }

    private static Verdict verdictOf(HandMadeGame game) {
        return game.checked().diagnosis().verdict();
    }

    @Test
    void motionThatIsAlwaysHiddenEarnsNoPass() {
        assertThat(verdictOf(game().logging("visible", frame -> 0))).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(verdictOf(game().logging("visible", frame -> frame.seconds() > 2 ? 1 : 0)))
                .isEqualTo(Verdict.PASS);
    }

    private static HandMadeGame slowingTo(double step) {
        return game().moving(tick -> Math.min(tick, 50) + Math.max(0, tick - 50) * step)
                .drawing(frame -> frame.tick() > 51 ? frame.current() : frame.correct());
    }

    @Test
    void aBodyThatCreepsAtRestIsNotJudgedAndOneThatWalksSlowlyIs() {
        assertThat(verdictOf(slowingTo(0.0001))).isEqualTo(Verdict.PASS);
        assertThat(slowingTo(0.05).checked().causes()).containsExactly("no-interpolation");
    }

    private static HandMadeGame flight(ToDoubleFunction<Frame> camera) {
        return game().moving(tick -> 0).logging("camera_x", camera::applyAsDouble);
    }

    @Test
    void aCameraThatAloneMovesIsJudged() {
        Random shake = new Random(1);
        assertThat(verdictOf(flight(frame -> 7.3 * frame.seconds()))).isEqualTo(Verdict.PASS);
        assertThat(verdictOf(flight(frame -> 0.3 * frame.tick()))).isEqualTo(Verdict.FAIL);
        assertThat(verdictOf(flight(frame -> shake.nextDouble()))).isEqualTo(Verdict.INCONCLUSIVE);
    }

    /** The camera trails the actor, and trembles by a share of a pixel on every third frame. */
    private static HandMadeGame shakenByAHit(double tremorPixels) {
        return new HandMadeGame()
                .atRates(60, 144)
                .moving(tick -> 5.0 * tick)
                .logging("event", frame -> frame.tick() == 120 ? "hit" : "")
                .logging(
                        "camera_x",
                        frame -> frame.correct()
                                + (frame.index() % 3 == 0 ? tremorPixels : 0)
                                + (frame.isBetween(2, 2.2)
                                        ? 40 * (2.2 - frame.seconds()) * Math.cos(30 * Math.PI * frame.seconds())
                                        : 0));
    }

    @Test
    void aHitsShakeDoesNotMakeAFaintTremorFail() {
        assertThat(verdictOf(shakenByAHit(0))).isEqualTo(Verdict.PASS);
        assertThat(verdictOf(shakenByAHit(0.15))).isEqualTo(Verdict.PASS);
        assertThat(verdictOf(shakenByAHit(2))).isEqualTo(Verdict.FAIL);
    }

    /** A first-person camera walks and jumps every 1.5 s. At one moment of each round it drops at once, and eases back. */
    private static HandMadeGame dippingAt(double secondOfRound) {
        return new HandMadeGame()
                .atRates(60, 144)
                .lasting(12)
                .moving(tick -> tick / 12.0)
                .logging("camera_x", Frame::correct)
                .logging("camera_y", frame -> {
                    double inRound = frame.seconds() % 1.5;
                    double sinceDip = (inRound - secondOfRound + 1.5) % 1.5;
                    return Math.max(0, 8 * inRound - 10 * inRound * inRound) - 0.15 * Math.exp(-5 * sinceDip);
                });
    }

    @Test
    void aCameraMayDipAsItLandsAndNotAsItWalks() {
        assertThat(verdictOf(dippingAt(0.8))).isEqualTo(Verdict.PASS);
        assertThat(verdictOf(dippingAt(1.1))).isEqualTo(Verdict.FAIL);
    }

    @Test
    void stepsOfATenthAreNoRoundingInARecordersFileAndNoFaultOfAStillCamera() {
        StringBuilder csv = new StringBuilder("time,actor,render_x,screen_x,screen_y,camera_x,traits\n");
        for (int frame = 0; frame < 500; frame++) {
            int tick = frame * 20 / 144;
            csv.append(String.format(
                    Locale.ROOT,
                    "%.7f,hero,%s,%.3f,100,0,\n",
                    frame / 144.0,
                    Decimals.upTo(tick / 10.0, 6),
                    4.121 * tick));
        }
        assertThat(Checked.ofText(csv.toString()).causes()).containsExactly("no-interpolation");
        Checked described = Checked.ofText(csv + "3.4652778,hero,,,,0,no-body\n");
        assertThat(described.causes()).containsExactly("no-interpolation");
        assertThat(described.diagnosis().measures().coverage().judgedSeconds()).isGreaterThan(3);
        assertThat(described.notes("untested")).anyMatch(note -> note.contains("tell the recorder"));
    }

    @Test
    void aCameraThatTurnsOnTicksIsPartOfAnUnblendedGame() {
        HandMadeGame turning =
                game().moving(tick -> Math.min(tick, 40)).logging("camera_angle", frame -> 2.5 * frame.tick());
        assertThat(turning.checked().causes()).containsExactly("camera-desync");
        assertThat(turning.drawing(Frame::current).checked().causes()).containsExactly("no-interpolation");
    }

    /** The camera stands 20 units from the actor's line, and turns about y to look at a place on it. */
    private static HandMadeGame lookingAt(ToDoubleFunction<Frame> place) {
        ToDoubleFunction<Frame> halfYaw = frame -> Math.atan2(15 - place.applyAsDouble(frame), 20) / 2;
        return game().logging("camera_x", frame -> 15)
                .logging("camera_y", frame -> 0)
                .logging("camera_z", frame -> 20)
                .logging("camera_qx", frame -> 0)
                .logging("camera_qy", frame -> Math.sin(halfYaw.applyAsDouble(frame)))
                .logging("camera_qz", frame -> 0)
                .logging("camera_qw", frame -> Math.cos(halfYaw.applyAsDouble(frame)));
    }

    @Test
    void aCameraThatLooksAtTheTickPositionIsBlamed() {
        assertThat(verdictOf(lookingAt(Frame::correct))).isEqualTo(Verdict.PASS);
        assertThat(lookingAt(Frame::current).checked().actorsWith("camera-desync"))
                .contains("camera");
    }

    private static Checked withSecondCamera(ToDoubleFunction<Frame> camera) {
        // The last cell of each row is empty, and is followed by the camera's row.
        HandMadeGame game = game().logging("actor", frame -> "hero")
                .logging(
                        "kind",
                        frame -> String.format(
                                Locale.ROOT,
                                "\n%.6f,%d,,%.6f,right eye,camera",
                                frame.seconds(),
                                frame.tick(),
                                camera.applyAsDouble(frame)));
        return Checked.exported(game.checked().recording());
    }

    @Test
    void aSecondCameraIsJudgedAsACameraAndSurvivesAnExport() {
        Random shake = new Random(1);
        assertThat(withSecondCamera(Frame::current).causes()).containsExactly("camera-desync");
        Checked shaken =
                withSecondCamera(frame -> frame.correct() + (frame.isBetween(1, 1.4) ? shake.nextDouble(-3, 3) : 0));
        assertThat(shaken.diagnosis().verdict()).isEqualTo(Verdict.PASS);
        assertThat(shaken.recording().tracks()).hasSize(1);
        assertThat(shaken.recording().otherCameras())
                .singleElement()
                .matches(track -> track.name().equals("right eye"));
    }

    @Test
    void mouseLookIsHealthyUnlessItIsBlendedToo() {
        double[] yaw = new double[240];
        Random hand = new Random(1);
        for (int frame = 1; frame < yaw.length; frame++) {
            yaw[frame] = yaw[frame - 1] + hand.nextInt(4);
        }
        HandMadeGame looking = game().logging("sim_angle", frame -> yaw[frame.index()]);
        assertThat(verdictOf(looking.logging("render_angle", frame -> yaw[frame.index()])))
                .isEqualTo(Verdict.PASS);
        looking.logging("render_angle", frame -> {
            double atTick = yaw[Math.max(0, (int) Math.ceil(frame.tick() * 2.4 - 0.5) - 1)];
            return atTick + (yaw[frame.index()] - atTick) * frame.alpha();
        });
        assertThat(looking.checked().causes()).containsExactly("moved-between-ticks");
    }

    @ParameterizedTest
    @ValueSource(doubles = {90, -90, 135})
    void artThatFacesAnotherWayThanItsBodyIsJudgedAsIfItDidNot(double offset) {
        HandMadeGame turning = game().logging("sim_angle", frame -> 9 * frame.current());
        assertThat(verdictOf(turning.logging("render_angle", frame -> 9 * frame.correct() + offset)))
                .isEqualTo(Verdict.PASS);
        assertThat(verdictOf(turning.logging("render_angle", frame -> 9 * frame.current() + offset)))
                .isEqualTo(Verdict.FAIL);
    }

    /** A place comes every three ticks, and the picture goes there evenly. */
    private static HandMadeGame receiving(boolean losesPackets) {
        return game().moving(tick -> tick / 3 - (losesPackets && tick / 3 % 5 == 4 ? 1 : 0))
                .drawing(frame -> {
                    boolean waits = losesPackets && frame.tick() / 3 % 5 == 4;
                    return frame.current() - (waits ? 0 : 1 - (frame.tick() % 3 + frame.alpha()) / 3);
                });
    }

    @Test
    void aGlideThatLeapsOverALostPacketIsNoGlide() {
        assertThat(verdictOf(receiving(false))).isEqualTo(Verdict.PASS);
        assertThat(verdictOf(receiving(true))).isEqualTo(Verdict.FAIL);
    }

    /** Where the game's clock and tick counter start says nothing of its blend. */
    @ParameterizedTest
    @CsvSource({"20, 0", "20, 0.05", "10, 0", "10, 0.05", "5, 900"})
    void withWholeTicksAFrameAndNoAlphaAMissingBlendIsNoted(int fps, double clockStart) {
        Function<Playthrough.Drawn, Checked> drawn = way -> Checked.ofText(new Playthrough(fps, 8)
                .clockFrom(clockStart)
                .with("Player", Playthrough.WALKS, way)
                .csv());
        assertThat(drawn.apply(Playthrough.Drawn.UNBLENDED).notes("hidden")).hasSize(1);
        assertThat(drawn.apply(Playthrough.Drawn.UNBLENDED).causes()).isEmpty();
        assertThat(drawn.apply(Playthrough.Drawn.CORRECTLY).notes("hidden")).isEmpty();
    }

    @Test
    void markedBlinksAreHealthyUnderAFollowingCameraAndMarkedPullBacksAreNot() {
        assertThat(verdictOf(shiftedEverySecond(0.9))).isEqualTo(Verdict.PASS);
        assertThat(shiftedEverySecond(-0.9).checked().causes()).containsExactly("snapped-correction");
    }

    private static HandMadeGame shiftedEverySecond(double shift) {
        ToDoubleFunction<Frame> drawn =
                frame -> frame.tick() % 25 == 0 ? frame.current() - (1 - frame.alpha()) / 3 : frame.correct();
        return game().lasting(6)
                .moving(tick -> tick / 3.0 + shift * Math.floorDiv(tick, 25))
                .drawing(drawn)
                .logging("event", frame -> frame.tick() % 25 == 0 ? "teleport" : "")
                .logging("camera_x", frame -> drawn.applyAsDouble(frame));
    }
}
