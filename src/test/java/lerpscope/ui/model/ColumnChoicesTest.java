package lerpscope.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Stream;
import lerpscope.io.csv.ImportPreview;
import lerpscope.io.csv.columns.Column;
import lerpscope.io.csv.columns.ColumnGuesser;
import lerpscope.io.csv.columns.ColumnMapping;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.ui.model.files.ColumnChoices;
import lerpscope.ui.model.files.ColumnLabels;
import lerpscope.ui.model.files.Prompts;
import org.junit.jupiter.api.Test;

class ColumnChoicesTest {
    private static ImportPreview preview(String... headers) {
        return new ImportPreview(List.of(headers), List.of(), ColumnGuesser.guess(List.of(headers)));
    }

    private static ColumnChoices choices(ImportPreview preview) {
        return new ColumnChoices(preview, new Prompts.Reading(ImportOptions.NONE, OptionalDouble.empty()));
    }

    @Test
    void itSaysWhatIsMissingUntilNothingIs() {
        ColumnChoices choices = choices(preview("frame", "a", "b", "body_x"));
        assertThat(choices.columnOf("body_x")).contains(Column.SIM_X);
        assertThat(choices.problem().orElseThrow()).contains("Drawn x", "Frames a second");

        choices.choose("a", Column.RENDER_X);
        choices.choose("b", Column.RENDER_Y);
        choices.fps.set("fast");
        assertThat(choices.problem().orElseThrow()).startsWith("Frames a second must be a number");

        choices.fps.set("59,94");
        assertThat(choices.problem()).contains("Still missing: Simulated y, to go with Drawn y.");

        choices.leaveUnused("body_x");
        assertThat(choices.problem()).isEmpty();
        assertThat(choices.reading().options())
                .isEqualTo(new ImportOptions(
                        Map.of(Column.RENDER_X, "a", Column.RENDER_Y, "b", Column.SIM_X, ""),
                        OptionalDouble.of(59.94)));
    }

    @Test
    void whatIsShownIsWhatIsReadAndNoProblemNamesAFlag() {
        ImportPreview preview = preview("time", "frame", "x", "y", "sim_x", "sim_y", "qx", "qy", "qz", "qw", "a", "b");
        Random random = new Random(1);
        int opened = 0;
        for (int run = 0; run < 500; run++) {
            ColumnChoices choices = choices(preview);
            for (int step = 0; step < 3; step++) {
                choices.choose(
                        preview.headers().get(random.nextInt(preview.headers().size())),
                        List.of(Column.values()).get(random.nextInt(Column.values().length)));
            }
            assertThat(choices.problem().orElse("")).doesNotContain("--");
            assertThat(choices.problem().isEmpty())
                    .isEqualTo(preview.isEnough(choices.reading().options()));
            if (choices.problem().isEmpty()) {
                opened++;
                ColumnMapping read =
                        ColumnMapping.of(preview.headers(), choices.reading().options());
                for (Column column : Column.values()) {
                    assertThat(read.cell(column))
                            .isEqualTo(choices.headerOf(column)
                                    .map(preview.headers()::indexOf)
                                    .orElse(-1));
                }
            }
        }
        assertThat(opened).isPositive();
    }

    @Test
    void everyColumnIsOfferedOnceUnderALabelOfItsOwn() {
        assertThat(ColumnLabels.groups().values().stream().flatMap(List::stream))
                .containsExactlyInAnyOrder(Column.values());
        assertThat(Stream.of(Column.values()).map(ColumnLabels::label)).doesNotHaveDuplicates();
    }
}
