/** What the chips, cards and read-outs say, and what their buttons do. */
@NullMarked
package lerpscope.ui.model.findings;

import org.jspecify.annotations.NullMarked;
