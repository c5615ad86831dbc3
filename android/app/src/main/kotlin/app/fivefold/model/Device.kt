package app.fivefold.model

import android.animation.ValueAnimator
import android.content.Context
import app.fivefold.core.Device
import java.time.LocalDate

/** What the core needs to know of the phone, as it is now. */
fun Context.device(): Device =
    Device(
        languages =
            resources.configuration.locales
                .toLanguageTags()
                .split(','),
        today = LocalDate.now().toString(),
        dark = resources.configuration.isNightModeActive,
        reducedMotion = !ValueAnimator.areAnimatorsEnabled(),
    )
