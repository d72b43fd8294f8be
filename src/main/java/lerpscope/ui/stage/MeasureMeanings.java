package lerpscope.ui.stage;

import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.settings.Side;
import lerpscope.ui.model.document.AssessmentUpdater;
import lerpscope.ui.model.findings.MeasureTerm;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.widgets.Widgets;

/** Says in a line what the measures on the chips mean. */
final class MeasureMeanings extends TextFlow {
    private static final char NO_BREAK = '\u00a0';

    MeasureMeanings(ObservableValue<ComparisonSnapshot> snapshot, AssessmentUpdater assessments, Playback playback) {
        setId("meanings");
        getStyleClass().add("meanings");
        setMinHeight(USE_PREF_SIZE);
        Widgets.watch(() -> show(snapshot, assessments, playback), assessments.results());
    }

    private void show(ObservableValue<ComparisonSnapshot> snapshot, AssessmentUpdater assessments, Playback playback) {
        getChildren().clear();
        for (MeasureTerm term : MeasureTerm.of(Stream.of(Side.values())
                .flatMap(side -> ChipRow.chipsOf(snapshot, assessments, playback, side).stream())
                .toList())) {
            // With spaces that do not break, a line ends only between two terms.
            getChildren()
                    .addAll(
                            Widgets.styled(new Text((term.title() + ": ").replace(' ', NO_BREAK)), "term"),
                            Widgets.styled(new Text(term.meaning().replace(' ', NO_BREAK) + ".  "), "meaning"));
        }
    }
}
