// WordPress hands its packages to plugins as globals.
const { blockEditor, blocks, components, compose, element } = window.wp;

export const { createElement: h, Fragment, useEffect, useRef, useState } = element;
export const { useRefEffect } = compose;
export const { registerBlockType } = blocks;
export const {
  BlockControls,
  InspectorControls,
  MediaReplaceFlow,
  MediaUpload,
  MediaUploadCheck,
  useBlockProps,
} = blockEditor;
export const {
  Button,
  CheckboxControl,
  PanelBody,
  RangeControl,
  SelectControl,
  TextareaControl,
  TextControl,
  ToggleControl,
} = components;
export const UnitControl = components.UnitControl ?? components.__experimentalUnitControl;

/** From `inform_editor()` in the plugin. */
export const { games, scriptUrl, switchWords } = window.parlorEditor;
