package lerpscope.report.handover;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import lerpscope.analysis.Selection;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.GamePictures;
import lerpscope.document.SimulatedSource;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.AtomicFileWriter;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.io.setup.ReproCommand;
import lerpscope.io.setup.SetupWriter;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.recording.FrameTimeline;
import lerpscope.report.gif.GifTiming;
import lerpscope.report.gif.GifWriter;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Side;
import lerpscope.setup.InitialView;
import org.jspecify.annotations.Nullable;

/** What a designer gives a programmer of one side or both: a GIF of a loop at real speed, and the values as text. */
public final class HandOver {
    private static final double LONGEST_SECONDS = 20;
    private static final Box PICTURE = new Box(0, 0, 560, 380);
    private static final double CAPTION_HEIGHT = 46;
    private static final double GAP = 6;

    /** The GIF's one table of colours is made from about this many of its pictures. */
    private static final int SAMPLED_PICTURES = 12;

    private final ComparisonSnapshot snapshot;
    private final List<Side> sides;
    private final List<GifTiming.Picture> timing;
    private final LengthUnit unit;
    private byte @Nullable [] gif;

    /** The sides must be in the snapshot. Refuses a loop that is too long for a GIF. */
    public HandOver(ComparisonSnapshot snapshot, List<Side> sides, TimeSpan loop, LengthUnit unit) {
        FrameTimeline timeline = snapshot.timeline();
        int first = timeline.frameAt(loop.from());
        int last = timeline.frameAt(loop.to());
        double seconds = timeline.seconds(last) - timeline.seconds(first);
        if (seconds > LONGEST_SECONDS) {
            throw new UserError("A GIF holds up to " + Decimals.plain(LONGEST_SECONDS) + " seconds, and this loop has "
                    + Decimals.upTo(seconds, 1) + ". Choose a shorter one.");
        }
        this.snapshot = snapshot;
        this.sides = sides;
        timing = GifTiming.atRealSpeed(timeline, first, last);
        this.unit = unit;
    }

    /** The file of values that goes with a GIF. */
    public static Path valuesBeside(Path gif) {
        return gif.resolveSibling(String.valueOf(gif.getFileName()).replaceFirst("(?i)\\.gif$", "") + ".txt");
    }

    public List<Side> sides() {
        return sides;
    }

    /** Without the command that makes a recording of them, which depends on where they are written. */
    public String values() {
        return values(side -> Optional.empty());
    }

    public String values(Function<Side, Optional<String>> command) {
        return sides.stream().map(side -> text(side).whole(command.apply(side))).collect(Collectors.joining("\n\n"));
    }

    private HandOverText text(Side side) {
        return new HandOverText(snapshot, side, unit);
    }

    /** The values, and for any scene but a built-in one its set-up, since the values name it and it may be unsaved. */
    public Map<Path, AtomicFileWriter.Content> filesBeside(Path gif) {
        Map<Path, AtomicFileWriter.Content> files = new LinkedHashMap<>();
        Path values = valuesBeside(gif);
        if (!(snapshot.source() instanceof SimulatedSource scene)) {
            files.put(values, AtomicFileWriter.text(values()));
        } else if (BuiltInScenarios.NAMES.contains(scene.setup().origin().name())
                && scene.setup().capture() == null) {
            files.put(values, AtomicFileWriter.text(values(side -> scene.command(side, Selection.ALL))));
        } else {
            String name = String.valueOf(values.getFileName()).replaceFirst("\\.txt$", "-setup.toml");
            files.put(
                    values,
                    AtomicFileWriter.text(values(side -> Optional.of(ReproCommand.line(
                            List.of("run", ReproCommand.file(name), "--side", Domain.Choice.word(side)))))));
            files.put(
                    gif.resolveSibling(name), AtomicFileWriter.text(SetupWriter.toml(scene.setup(), InitialView.NONE)));
        }
        return files;
    }

    /** It takes seconds to draw, so a preview's is kept for the file. */
    public synchronized byte[] gif(Progress progress) {
        try {
            gif = gif == null ? drawGif(progress) : gif;
            return gif;
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
    }

    private byte[] drawGif(Progress progress) throws IOException {
        List<GamePictures> pictures =
                sides.stream().map(side -> new GamePictures(snapshot, side)).toList();
        List<Raster> samples = new ArrayList<>();
        for (int index = 0; index < timing.size(); index += 1 + timing.size() / SAMPLED_PICTURES) {
            samples.add(paint(pictures, timing.get(index).frame()));
        }
        try (GifWriter writer = new GifWriter(GifWriter.coloursOf(samples))) {
            for (int index = 0; index < timing.size(); index++) {
                writer.add(
                        paint(pictures, timing.get(index).frame()),
                        timing.get(index).hundredths());
                progress.reached((index + 1.0) / timing.size());
            }
            return writer.finish();
        }
    }

    /** The caption has the values, since a GIF is often passed on alone. */
    private Raster paint(List<GamePictures> pictures, int frame) {
        Raster raster = new Raster(sides.size() * (PICTURE.width() + GAP) - GAP, PICTURE.height() + CAPTION_HEIGHT, 1);
        raster.fill(raster.bounds(), Palette.BACKGROUND);
        for (int index = 0; index < sides.size(); index++) {
            Side side = sides.get(index);
            Box box = new Box(index * (PICTURE.width() + GAP), 0, PICTURE.width(), PICTURE.height());
            pictures.get(index).paint(raster, box, frame);
            raster.unclip();
            raster.text(text(side).lengthsLine(), box.left() + 10, box.bottom() + 14, 0, Face.SMALL, Palette.TEXT);
            raster.text(text(side).restLine(), box.left() + 10, box.bottom() + 32, 0, Face.SMALL, Palette.MUTED);
            if (sides.size() > 1) {
                raster.text(side.name(), box.left() + 10, 16, 0, Face.STRONG, Palette.of(side));
            }
        }
        return raster;
    }
}
