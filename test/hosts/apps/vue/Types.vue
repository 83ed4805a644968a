<!-- Only compiled. An expected error that does not come fails the check too. -->
<script setup lang="ts">
import { useTemplateRef } from 'vue';

const snake = useTemplateRef('snake');
snake.value?.turn('up');
// @ts-expect-error Not a direction.
snake.value?.turn('north');
</script>

<template>
  <gomoku-board rules="renju" :show-move="3" readonly class="diagram" lang="zh" />
  <snake-game ref="snake" :speed.attr="5" @win="$event.detail.moves.toFixed()" />
  <snake-game @error="$event.detail.message.trim()" />
  <slide-puzzle numbers gap="top-left" win-text="Done" />

  <!-- @vue-expect-error Not a keyword. -->
  <gomoku-board rules="chess" />
  <!-- @vue-expect-error Not text. -->
  <slide-puzzle :win-text="3" />
  <!-- @vue-expect-error Another game's attribute. -->
  <slide-puzzle :speed="3" />
  <!-- @vue-expect-error Not in the detail. -->
  <snake-game @win="$event.detail.points" />
</template>
