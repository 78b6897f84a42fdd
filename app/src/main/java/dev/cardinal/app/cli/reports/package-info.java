/** What a run over a file tells its user. */
@NullMarked
package dev.cardinal.app.cli.reports;

import org.jspecify.annotations.NullMarked;
