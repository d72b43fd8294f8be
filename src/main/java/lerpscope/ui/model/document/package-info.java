/** What is open and its changes, and the snapshot and measures that follow it. */
@NullMarked
package lerpscope.ui.model.document;

import org.jspecify.annotations.NullMarked;
