package lerpscope.ui;

import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.OpenedDocument;
import lerpscope.document.SideCache;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.setup.InitialView;

/** The first snapshot that the window shows. It needs no toolkit, so it is made while that starts. */
public record InitialScene(ComparisonSnapshot snapshot, SideCache cache, InitialView view) {
    public static InitialScene of(String builtIn) {
        OpenedDocument opened = OpenedDocument.of(BuiltInScenarios.load(builtIn));
        SideCache cache = new SideCache();
        return new InitialScene(
                ComparisonSnapshot.draw(
                        new ComparisonSnapshot.Request(
                                opened.source(), true, opened.view().actor(), 0),
                        cache),
                cache,
                opened.view());
    }
}
