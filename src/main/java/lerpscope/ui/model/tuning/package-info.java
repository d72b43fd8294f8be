/** A designer's work: hitstops, teleports, sweeps and playing by hand. */
@NullMarked
package lerpscope.ui.model.tuning;

import org.jspecify.annotations.NullMarked;
