package lerpscope.ui.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.prefs.BackingStoreException;
import java.util.stream.IntStream;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.screen.ScreenPainter;
import lerpscope.paint.screen.ScreenPlaces;
import lerpscope.paint.world.WorldPainter;
import lerpscope.recording.Vec;
import lerpscope.settings.Side;
import lerpscope.ui.model.view.ScreenFraming;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScreenFramingTest {
    private final ModelFixture model = new ModelFixture("walk");
    private final Workbench bench = model.bench;
    private final ScreenFraming screen = bench.screen;

    @TempDir
    Path folder;

    @AfterEach
    void close() throws BackingStoreException {
        model.close();
    }

    private void open(String columns, IntFunction<List<String>> rowsOfFrame) throws IOException {
        StringBuilder csv = new StringBuilder("frame,time,tick,alpha,actor," + columns + "\n");
        for (int frame = 0; frame < 240; frame++) {
            for (String row : rowsOfFrame.apply(frame)) {
                csv.append(frame + "," + frame / 60.0 + "," + frame / 3 + "," + frame % 3 / 3.0 + "," + row + "\n");
            }
        }
        model.documents.open(Files.writeString(folder.resolve("game.csv"), csv));
        model.settle();
        bench.select("hero");
        model.settle();
    }

    /** The camera follows the hero, at two pixels a unit. The hero flickers by a pixel, and the post is hidden from 2 s on. */
    private void openFlatGame() throws IOException {
        open(
                "sim_x,sim_y,render_x,render_y,camera_x,camera_y,screen_x,screen_y,visible",
                frame -> List.of(
                        "hero," + (frame / 3 * 3 + 3) + ",0," + frame + ",0," + frame + ",0," + (640 + frame % 2)
                                + ",360,1",
                        "post,200,-90,200,-90," + frame + ",0,"
                                + (frame < 120 ? (1040 - 2 * frame) + ",180,1" : ",,0")));
    }

    private Optional<Vec> place(Side side, String actor, int frame) {
        ScreenPlaces places = screen.view(side).places();
        return places.of(places.recording().track(actor, frame).orElseThrow(), frame);
    }

    private int[] picture(int frame) {
        bench.playback.seek(frame / 60.0);
        Raster raster = new Raster(400, 240, 1);
        ScreenPainter.paint(raster, raster.bounds(), screen.view(Side.A));
        return raster.pixels();
    }

    @Test
    void aFlickerOfOnePixelMovesAWholeSquareOfTheMagnifier() throws IOException {
        openFlatGame();
        int[] before = picture(150);
        int[] after = picture(151);
        assertThat(IntStream.range(0, before.length)
                        .filter(at -> before[at] != Palette.SIDE_A && after[at] == Palette.SIDE_A))
                .hasSizeGreaterThanOrEqualTo(49);
    }

    @Test
    void aHiddenActorIsNotOnTheScreenAndIsHollowInTheWorld() throws IOException {
        openFlatGame();
        assertThat(picture(100)).contains(Palette.MONSTER);
        assertThat(picture(130)).doesNotContain(Palette.MONSTER);
        Raster world = new Raster(400, 240, 1);
        WorldPainter.paint(world, world.bounds(), bench.framing.view(Side.A, world.bounds()));
        assertThat(world.pixels()).doesNotContain(Palette.MONSTER).contains(Palette.SIDE_A);
    }

    @Test
    void aReplayIsPutOnTheRecordingsPixels() throws IOException {
        openFlatGame();
        assertThat(place(Side.A, "post", 60)).contains(new Vec(920, 180));
        assertThat(place(Side.B, "post", 60).orElseThrow().distanceTo(new Vec(920, 180)))
                .isLessThan(2);
        assertThat(screen.view(Side.B).viewport()).isEqualTo(screen.view(Side.A).viewport());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void withoutPixelsA3dCameraShowsInPerspectiveWhicheverWayItLooks(int forward) throws IOException {
        String camera = ",0,0,0,0,0,0,1";
        open(
                "render_x,render_y,render_z,camera_x,camera_y,camera_z,camera_qx,camera_qy,camera_qz,camera_qw",
                frame -> List.of(
                        "hero,1," + (1 + frame / 100.0) + "," + 10 * forward + camera,
                        "far,1,1," + 20 * forward + camera,
                        "behind,1,1," + -10 * forward + camera));
        Vec near = place(Side.A, "hero", 0).orElseThrow();
        assertThat(near.x()).isCloseTo(5.7, within(.1));
        assertThat(near.y()).isCloseTo(-5.7, within(.1));
        assertThat(place(Side.A, "far", 0).orElseThrow().x()).isCloseTo(near.x() / 2, within(1e-9));
        assertThat(place(Side.A, "behind", 0)).isEmpty();
    }
}
