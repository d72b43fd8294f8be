package lerpscope.ui;

import lerpscope.document.setup.Studio;
import lerpscope.document.setup.View;
import lerpscope.document.source.Opened;
import lerpscope.document.source.Picture;
import lerpscope.io.setup.BuiltIns;

/** The first picture. It needs no toolkit, so it is made while that starts. */
public record FirstSight(Picture picture, Studio studio, View view) {
    public static FirstSight of(String builtIn) {
        Opened opened = Opened.of(BuiltIns.load(builtIn));
        Studio studio = new Studio();
        return new FirstSight(
                Picture.draw(
                        new Picture.Request(
                                opened.subject(), true, opened.view().actor(), 0, 0),
                        studio),
                studio,
                opened.view());
    }
}
