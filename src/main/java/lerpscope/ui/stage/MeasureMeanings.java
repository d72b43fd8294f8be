package lerpscope.ui.stage;

import java.util.stream.Stream;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.findings.MeasureTerm;
import lerpscope.ui.widgets.Widgets;

/** Says in a line what the measures on the chips mean. */
final class MeasureMeanings extends TextFlow {
    private static final char NO_BREAK = '\u00a0';

    MeasureMeanings(Workbench bench) {
        setId("meanings");
        getStyleClass().add("meanings");
        setMinHeight(USE_PREF_SIZE);
        Widgets.watch(() -> show(bench), bench.assessmentUpdater.results());
    }

    private void show(Workbench bench) {
        getChildren().clear();
        for (MeasureTerm term : MeasureTerm.of(Stream.of(Side.values())
                .flatMap(side -> ChipRow.chipsOf(bench, side).stream())
                .toList())) {
            // With spaces that do not break, a line ends only between two terms.
            getChildren()
                    .addAll(
                            Widgets.styled(new Text((term.title() + ": ").replace(' ', NO_BREAK)), "term"),
                            Widgets.styled(new Text(term.meaning().replace(' ', NO_BREAK) + ".  "), "meaning"));
        }
    }
}
