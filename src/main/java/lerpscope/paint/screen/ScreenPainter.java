package lerpscope.paint.screen;

import java.util.List;
import java.util.Optional;
import lerpscope.paint.raster.AxisScales;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.raster.Shapes;
import lerpscope.paint.world.Labels;
import lerpscope.paint.world.Viewport;
import lerpscope.recording.ActorKind;
import lerpscope.recording.Vec;
import lerpscope.settings.Decimals;

/** Paints the actors that the player can see, where the player sees them. */
public final class ScreenPainter {
    private static final int MOST_WITH_NAMES = 8;

    /** So many earlier frames show through behind the selected actor, so that a shake blurs it in a still picture. */
    private static final int AFTERIMAGES = 5;

    private ScreenPainter() {}

    public static void paint(Raster raster, Box box, ScreenView view) {
        raster.fill(box, Palette.BORDER);
        raster.clip(box.inset(1));
        raster.fill(box, Palette.INSET);
        double gridStep = paintGrid(raster, box, view.viewport());
        List<ScreenView.Seen> seen = view.seen(box);
        Optional<ScreenView.Seen> selected = seen.stream()
                .filter(actor -> actor.track().name().equals(view.selected()))
                .findFirst();
        double radius = seen.size() > 200 ? 2.5 : seen.size() > 20 ? 4.5 : 7;
        for (ScreenView.Seen actor : seen) {
            if (!actor.track().name().equals(view.selected())) {
                raster.disc(actor.at().x(), actor.at().y(), radius, Palette.of(kind(actor)));
            }
        }
        Labels labels = new Labels(raster, box);
        selected.ifPresent(actor -> {
            paintSelected(raster, box, view, actor);
            labels.keepClear(Magnifier.paint(raster, box, view, actor));
        });
        labels.corner("grid " + Decimals.upTo(gridStep, 6) + view.places().unit(), 1, Palette.MUTED);
        labels.corner(
                selected.isPresent() ? view.places().origin() : Labels.shortName(view.selected()) + " is not on screen",
                0,
                selected.isPresent() ? Palette.MUTED : Palette.TEXT);
        selected.ifPresent(actor -> labels.keepClear(actor.at(), 13));
        selected.ifPresent(actor -> labels.name(actor.track().name(), actor.at(), -23, Palette.TEXT));
        for (ScreenView.Seen actor : seen) {
            if (seen.size() <= MOST_WITH_NAMES && !actor.track().name().equals(view.selected())) {
                labels.name(actor.track().name(), actor.at(), radius + 10, Palette.MUTED);
            }
        }
        raster.unclip();
    }

    private static ActorKind kind(ScreenView.Seen actor) {
        return actor.track().actor().log().kind();
    }

    private static double paintGrid(Raster raster, Box box, Viewport viewport) {
        double step = AxisScales.step(26 / viewport.pixelsPerUnit(box));
        double pitch = step * viewport.pixelsPerUnit(box);
        Vec origin = viewport.screenFromPlane(Vec.ZERO, box);
        for (double x = box.left() + (origin.x() - box.left()) % pitch; x < box.right(); x += pitch) {
            raster.fill(new Box(x, box.top(), 1, box.height()), Palette.GRID);
        }
        for (double y = box.top() + (origin.y() - box.top()) % pitch; y < box.bottom(); y += pitch) {
            raster.fill(new Box(box.left(), y, box.width(), 1), Palette.GRID);
        }
        return step;
    }

    private static void paintSelected(Raster raster, Box box, ScreenView view, ScreenView.Seen actor) {
        int colour = Palette.of(view.side());
        for (int age = Math.min(AFTERIMAGES, actor.sample()); age > 0; age--) {
            view.places()
                    .of(actor.track(), actor.sample() - age)
                    .map(place -> view.viewport().screenFromPlane(place, box))
                    .ifPresent(at -> raster.disc(at.x(), at.y(), 8, Palette.faded(colour, 0.25)));
        }
        raster.disc(actor.at().x(), actor.at().y(), 8, colour);
        Shapes.ring(raster, actor.at().x(), actor.at().y(), 13, Palette.TEXT);
    }
}
