package lerpscope.ui.controls;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import lerpscope.diagnosis.advice.Advice;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Fix;
import lerpscope.document.SideCaptions;
import lerpscope.settings.Bug;
import lerpscope.settings.Setting;
import lerpscope.ui.inspect.AdvicePane;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.view.AdviceEngine;
import lerpscope.ui.widgets.Widgets;

/** A link beside a switch, which shows its bug as code. */
final class CodeLink {
    private CodeLink() {}

    static Button of(OpenDocument document, AdviceEngine adviceEngine, Messages messages, Bug bug) {
        return link(adviceEngine, messages, bug.id(), SideCaptions.label(bug.id()), () -> bug);
    }

    /** For a switch with several wrong values: the bug that is switched on, on the edited side first, or else the usual one. */
    static Button of(
            OpenDocument document, AdviceEngine adviceEngine, Messages messages, Setting<?> setting, Bug usual) {
        return link(
                adviceEngine,
                messages,
                setting.name(),
                setting.label(),
                () -> Stream.of(
                                document.editedSide.get(),
                                document.editedSide.get().other())
                        .filter(side -> document.source().getValue().takes(side, setting))
                        .flatMap(side -> Stream.of(Bug.values())
                                .filter(bug ->
                                        bug.settings().equals(List.of(setting)) && bug.isIn(document.settings(side))))
                        .findFirst()
                        .orElse(usual));
    }

    private static Button link(
            AdviceEngine adviceEngine, Messages messages, String id, String name, Supplier<Bug> bug) {
        Button link = Widgets.button(
                "switch-code-" + id,
                "Code",
                "Shows the faulty lines beside the fixed ones, for your engine, to copy.",
                () -> {});
        link.setOnAction(event -> AdvicePane.openWide(
                link.getScene().getWindow(),
                adviceEngine,
                messages,
                Cause.valueOf(bug.get().name()).title(),
                engine -> List.of(new Fix(Advice.of(Cause.valueOf(bug.get().name()), engine), Map.of()))));
        link.setAccessibleText(name + " as code");
        return Widgets.rigid(Widgets.styled(link, "link"));
    }
}
