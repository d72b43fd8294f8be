package lerpscope.ui;

import lerpscope.document.setup.InitialView;
import lerpscope.document.setup.RecordingCache;
import lerpscope.document.source.ComparisonSnapshot;
import lerpscope.document.source.OpenedDocument;
import lerpscope.io.setup.BuiltInScenarios;

/** The first snapshot that the window shows. It needs no toolkit, so it is made while that starts. */
public record InitialScene(ComparisonSnapshot snapshot, RecordingCache cache, InitialView view) {
    public static InitialScene of(String builtIn) {
        OpenedDocument opened = OpenedDocument.of(BuiltInScenarios.load(builtIn));
        RecordingCache cache = new RecordingCache();
        return new InitialScene(
                ComparisonSnapshot.draw(
                        new ComparisonSnapshot.Request(
                                opened.source(), true, opened.view().actor(), 0, 0),
                        cache),
                cache,
                opened.view());
    }
}
