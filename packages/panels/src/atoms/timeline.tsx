import { useViewer } from 'facetry';
import { Pause, Play, StepBack, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../controls/button.tsx';
import { Select } from '../controls/choice-fields.tsx';
import { NumberBox, Slider } from '../controls/number-fields.tsx';
import { useNumberFormat } from '../frame/numbers.ts';
import { useMessages } from '../frame/panels-provider.tsx';
import { Themed, type StyleProps } from '../frame/themed.tsx';
import { useObject, type ObjectProps } from '../frame/use-object.ts';

export interface TimelineProps extends ObjectProps, StyleProps {}

const RATES = [1, 5, 15, 30, 60];

/** Plays, steps and scrubs a trajectory. It is absent for a single frame. Frames count from 0. */
export function Timeline({ object, ...look }: TimelineProps): ReactNode {
  const t = useMessages();
  const number = useNumberFormat();
  const setObject = useViewer((state) => state.setObject);
  const entry = useObject(object, ({ frameCount = 0 }) => frameCount > 1);
  if (!entry) return null;
  const { id, frameCount = 0, frame = 0, playing = false, frameRate = 15 } = entry;
  const go = (to: number): void =>
    setObject(id, { frame: (Math.round(to) + frameCount) % frameCount, playing: false });
  const scrub = {
    label: t.frame,
    min: 0,
    max: frameCount - 1,
    step: 1,
    value: frame,
    onChange: go,
  };
  const rates = [...new Set([...RATES, frameRate])].sort((a, b) => a - b);
  return (
    <Themed
      look="facetry-card facetry-inline facetry-timeline"
      role="group"
      aria-label={t.timeline}
      {...look}
    >
      <IconButton label={t.previousFrame} icon={StepBack} onClick={() => go(frame - 1)} />
      <IconButton
        label={playing ? t.pause : t.play}
        icon={playing ? Pause : Play}
        onClick={() => setObject(id, { playing: !playing })}
      />
      <IconButton label={t.nextFrame} icon={StepForward} onClick={() => go(frame + 1)} />
      <Slider {...scrub} />
      <NumberBox {...scrub} />
      <span className="facetry-note">/ {number(frameCount - 1)}</span>
      <Select
        label={t.frameRate}
        options={rates.map((rate) => [String(rate), t.perSecond(number(rate))] as const)}
        value={String(frameRate)}
        onChange={(rate) => setObject(id, { frameRate: Number(rate) })}
      />
    </Themed>
  );
}
