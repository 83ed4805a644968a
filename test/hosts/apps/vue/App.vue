<script setup lang="ts">
import 'parlor-games/slide-puzzle';
import 'parlor-games/snake-game';
import type {} from 'parlor-games/vue';
import type { GameOverDetail, SlidePuzzle } from 'parlor-games/slide-puzzle';
import { ref } from 'vue';

const puzzle = ref<SlidePuzzle>();
const size = ref(2);
const showsSnake = ref(false);
const wins = ref<string[]>([]);
const onWin = ({ detail }: CustomEvent<GameOverDetail>) =>
  wins.value.push(`${detail.game} in ${detail.moves}`);
</script>

<template>
  <main>
    <slide-puzzle ref="puzzle" :size="size" :shuffle-moves="3" win-text="Found" @win="onWin" />
    <button id="grow" @click="size++">Grow</button>
    <button id="restart" @click="puzzle!.restart()">Restart</button>
    <button id="snake" @click="showsSnake = true">Snake</button>
    <snake-game v-if="showsSnake" size="8x6" :speed="0" :target="1" winText="Fed" @win="onWin" />
    <output>{{ wins.join(', ') }}</output>
  </main>
</template>
