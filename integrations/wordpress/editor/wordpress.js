// WordPress hands its packages to plugins as globals.
const { blockEditor, blocks, components, compose, data, element, url } = window.wp;

export const { createElement: h, Fragment, useEffect, useRef, useState } = element;
export const { useRefEffect } = compose;
export const { useSelect } = data;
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
  ColorPalette,
  FocalPointPicker,
  Modal,
  Notice,
  PanelBody,
  Placeholder,
  RangeControl,
  SelectControl,
  TextareaControl,
  TextControl,
  ToggleControl,
  ToolbarButton,
} = components;
export const UnitControl = components.UnitControl ?? components.__experimentalUnitControl;
export const withScheme = url.prependHTTPS ?? url.prependHTTP;

/** From `inform_editor()` in the plugin. */
export const { editorUrl, games, language, packUrls, scriptUrl, starts, switchWords } =
  window.parlorEditor;

/** A label in the user's language. Those that can be translated are the keys of languages/de.json. */
export const translate = (english) => window.parlorEditor.labels[english] ?? english;
