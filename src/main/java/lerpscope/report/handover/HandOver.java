package lerpscope.report.handover;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.GamePictures;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.recording.FrameTimeline;
import lerpscope.report.gif.GifTiming;
import lerpscope.report.gif.GifWriter;
import lerpscope.settings.Decimals;
import lerpscope.settings.Side;
import lerpscope.setup.LengthUnit;

/** What a designer gives a programmer of one side: a GIF of a loop at real speed, and the values as text. */
public final class HandOver {
    private static final double LONGEST_SECONDS = 20;
    private static final Box PICTURE = new Box(0, 0, 560, 380);
    private static final double CAPTION_HEIGHT = 46;

    /** The GIF's one table of colours is made from about this many of its pictures. */
    private static final int SAMPLED_PICTURES = 12;

    private final ComparisonSnapshot snapshot;
    private final Side side;
    private final List<GifTiming.Picture> timing;
    private final HandOverText text;

    /** The side must be in the snapshot. Refuses a loop that is too long for a GIF. */
    public HandOver(ComparisonSnapshot snapshot, Side side, TimeSpan loop, LengthUnit unit) {
        FrameTimeline timeline = snapshot.timeline();
        int first = timeline.frameAt(loop.from());
        int last = timeline.frameAt(loop.to());
        double seconds = timeline.seconds(last) - timeline.seconds(first);
        if (seconds > LONGEST_SECONDS) {
            throw new UserError("A GIF holds up to " + Decimals.plain(LONGEST_SECONDS) + " seconds, and this loop has "
                    + Decimals.upTo(seconds, 1) + ". Choose a shorter one.");
        }
        this.snapshot = snapshot;
        this.side = side;
        timing = GifTiming.atRealSpeed(timeline, first, last);
        text = new HandOverText(snapshot, side, unit);
    }

    /** The file of values that goes with a GIF. */
    public static Path valuesBeside(Path gif) {
        return gif.resolveSibling(String.valueOf(gif.getFileName()).replaceFirst("(?i)\\.gif$", "") + ".txt");
    }

    public String values() {
        return text.whole();
    }

    public byte[] gif(Progress progress) throws IOException {
        GamePictures pictures = new GamePictures(snapshot, side);
        List<Raster> samples = new ArrayList<>();
        for (int index = 0; index < timing.size(); index += 1 + timing.size() / SAMPLED_PICTURES) {
            samples.add(paint(pictures, timing.get(index).frame()));
        }
        try (GifWriter gif = new GifWriter(GifWriter.coloursOf(samples))) {
            for (int index = 0; index < timing.size(); index++) {
                gif.add(
                        paint(pictures, timing.get(index).frame()),
                        timing.get(index).hundredths());
                progress.reached((index + 1.0) / timing.size());
            }
            return gif.finish();
        }
    }

    /** The caption has the values, since a GIF is often passed on alone. */
    private Raster paint(GamePictures pictures, int frame) {
        Raster raster = new Raster(PICTURE.width(), PICTURE.height() + CAPTION_HEIGHT, 1);
        raster.fill(raster.bounds(), Palette.BACKGROUND);
        pictures.paint(raster, PICTURE, frame);
        raster.unclip();
        raster.text(text.lengthsLine(), 10, PICTURE.bottom() + 14, 0, Face.SMALL, Palette.TEXT);
        raster.text(text.restLine(), 10, PICTURE.bottom() + 32, 0, Face.SMALL, Palette.MUTED);
        return raster;
    }
}
