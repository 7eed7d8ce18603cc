// What Chromium 156 has. Written by tests/recorders/record-browser-members.mjs.
'use strict';

/** @type {Record<string, string>} */
const members = {
  AbortController: 'abort signal',
  AbortSignal: 'aborted onabort reason throwIfAborted',
  Blob: 'arrayBuffer bytes size slice stream text textStream type',
  CSSStyleDeclaration: 'cssFloat cssText getPropertyPriority getPropertyValue item length parentRule ' +
    'removeProperty setProperty',
  CharacterData: 'after appendData before data deleteData insertData length nextElementSibling ' +
    'previousElementSibling remove replaceData replaceWith substringData',
  Comment: '',
  CustomEvent: 'detail initCustomEvent',
  DOMException: 'ABORT_ERR DATA_CLONE_ERR DOMSTRING_SIZE_ERR HIERARCHY_REQUEST_ERR INDEX_SIZE_ERR ' +
    'INUSE_ATTRIBUTE_ERR INVALID_ACCESS_ERR INVALID_CHARACTER_ERR INVALID_MODIFICATION_ERR ' +
    'INVALID_NODE_TYPE_ERR INVALID_STATE_ERR NAMESPACE_ERR NETWORK_ERR NOT_FOUND_ERR ' +
    'NOT_SUPPORTED_ERR NO_DATA_ALLOWED_ERR NO_MODIFICATION_ALLOWED_ERR QUOTA_EXCEEDED_ERR ' +
    'SECURITY_ERR SYNTAX_ERR TIMEOUT_ERR TYPE_MISMATCH_ERR URL_MISMATCH_ERR VALIDATION_ERR ' +
    'WRONG_DOCUMENT_ERR code message name',
  DOMTokenList: 'add contains entries forEach item keys length remove replace supports toString toggle ' +
    'value values',
  Document: 'URL activeElement activeViewTransition adoptNode adoptedStyleSheets alinkColor all ' +
    'anchors append applets ariaNotify bgColor body browsingTopics captureEvents ' +
    'caretPositionFromPoint caretRangeFromPoint characterSet charset childElementCount ' +
    'children clear close compatMode contentType cookie createAttribute createAttributeNS ' +
    'createCDATASection createComment createDocumentFragment createElement createElementNS ' +
    'createEvent createExpression createNSResolver createNodeIterator ' +
    'createProcessingInstruction createRange createTextNode createTreeWalker currentScript ' +
    'customElementRegistry defaultView designMode dir doctype documentElement documentURI ' +
    'domain elementFromPoint elementsFromPoint embeds evaluate execCommand exitFullscreen ' +
    'exitPictureInPicture exitPointerLock featurePolicy fgColor firstElementChild fonts forms ' +
    'fragmentDirective fullscreen fullscreenElement fullscreenEnabled getAnimations ' +
    'getElementById getElementsByClassName getElementsByName getElementsByTagName ' +
    'getElementsByTagNameNS getSelection hasFocus hasPrivateToken hasRedemptionRecord ' +
    'hasStorageAccess hasUnpartitionedCookieAccess head hidden images implementation ' +
    'importNode inputEncoding lastElementChild lastModified linkColor links location ' +
    'moveBefore onabort onanimationcancel onanimationend onanimationiteration ' +
    'onanimationstart onauxclick onbeforecopy onbeforecut onbeforeinput onbeforematch ' +
    'onbeforepaste onbeforetoggle onbeforexrselect onblur oncancel oncanplay oncanplaythrough ' +
    'onchange onclick onclose oncommand oncontentvisibilityautostatechange oncontextlost ' +
    'oncontextmenu oncontextrestored oncopy oncuechange oncut ondblclick ondrag ondragend ' +
    'ondragenter ondragleave ondragover ondragstart ondrop ondurationchange onemptied onended ' +
    'onerror onfocus onformdata onfreeze onfullscreenchange onfullscreenerror ' +
    'ongotpointercapture oninput oninvalid onkeydown onkeypress onkeyup onload onloadeddata ' +
    'onloadedmetadata onloadstart onlostpointercapture onmousedown onmouseenter onmouseleave ' +
    'onmousemove onmouseout onmouseover onmouseup onmousewheel onpaste onpause onplay ' +
    'onplaying onpointercancel onpointerdown onpointerenter onpointerleave ' +
    'onpointerlockchange onpointerlockerror onpointermove onpointerout onpointerover ' +
    'onpointerrawupdate onpointerup onprerenderingchange onprogress onratechange ' +
    'onreadystatechange onreset onresize onresume onscroll onscrollend onscrollsnapchange ' +
    'onscrollsnapchanging onsearch onsecuritypolicyviolation onseeked onseeking onselect ' +
    'onselectionchange onselectstart onslotchange onstalled onsubmit onsuspend ontimeupdate ' +
    'ontoggle ontransitioncancel ontransitionend ontransitionrun ontransitionstart ' +
    'onvisibilitychange onvolumechange onwaiting onwebkitanimationend ' +
    'onwebkitanimationiteration onwebkitanimationstart onwebkitfullscreenchange ' +
    'onwebkitfullscreenerror onwebkittransitionend onwheel open pictureInPictureElement ' +
    'pictureInPictureEnabled plugins pointerLockElement prepend prerendering ' +
    'queryCommandEnabled queryCommandIndeterm queryCommandState queryCommandSupported ' +
    'queryCommandValue querySelector querySelectorAll readyState referrer releaseEvents ' +
    'replaceChildren requestStorageAccess rootElement scripts scrollingElement ' +
    'startViewTransition styleSheets timeline title visibilityState vlinkColor wasDiscarded ' +
    'webkitCancelFullScreen webkitCurrentFullScreenElement webkitExitFullscreen ' +
    'webkitFullscreenElement webkitFullscreenEnabled webkitHidden webkitIsFullScreen ' +
    'webkitVisibilityState write writeln xmlEncoding xmlStandalone xmlVersion',
  DocumentFragment: 'append childElementCount children firstElementChild getElementById lastElementChild ' +
    'moveBefore prepend querySelector querySelectorAll replaceChildren',
  Element: 'activeViewTransition after animate append ariaActionsElements ' +
    'ariaActiveDescendantElement ariaAtomic ariaAutoComplete ariaBrailleLabel ' +
    'ariaBrailleRoleDescription ariaBusy ariaChecked ariaColCount ariaColIndex ' +
    'ariaColIndexText ariaColSpan ariaControlsElements ariaCurrent ariaDescribedByElements ' +
    'ariaDescription ariaDetailsElements ariaDisabled ariaErrorMessageElements ariaExpanded ' +
    'ariaFlowToElements ariaHasPopup ariaHidden ariaInvalid ariaKeyShortcuts ariaLabel ' +
    'ariaLabelledByElements ariaLevel ariaLive ariaModal ariaMultiLine ariaMultiSelectable ' +
    'ariaNotify ariaOrientation ariaPlaceholder ariaPosInSet ariaPressed ariaReadOnly ' +
    'ariaRelevant ariaRequired ariaRoleDescription ariaRowCount ariaRowIndex ariaRowIndexText ' +
    'ariaRowSpan ariaSelected ariaSetSize ariaSort ariaValueMax ariaValueMin ariaValueNow ' +
    'ariaValueText assignedSlot attachShadow attributes before checkVisibility ' +
    'childElementCount children classList className clientHeight clientLeft clientTop ' +
    'clientWidth closest computedStyleMap currentCSSZoom customElementRegistry elementTiming ' +
    'firstElementChild getAnimations getAttribute getAttributeNS getAttributeNames ' +
    'getAttributeNode getAttributeNodeNS getBoundingClientRect getClientRects ' +
    'getElementsByClassName getElementsByTagName getElementsByTagNameNS getHTML hasAttribute ' +
    'hasAttributeNS hasAttributes hasPointerCapture id innerHTML insertAdjacentElement ' +
    'insertAdjacentHTML insertAdjacentText lastElementChild localName matches moveBefore ' +
    'namespaceURI nextElementSibling onbeforecopy onbeforecut onbeforepaste ' +
    'onfullscreenchange onfullscreenerror onsearch onwebkitfullscreenchange ' +
    'onwebkitfullscreenerror outerHTML part prefix prepend previousElementSibling pseudo ' +
    'querySelector querySelectorAll releasePointerCapture remove removeAttribute ' +
    'removeAttributeNS removeAttributeNode replaceChildren replaceWith requestFullscreen ' +
    'requestPointerLock role scroll scrollBy scrollHeight scrollIntoView ' +
    'scrollIntoViewIfNeeded scrollLeft scrollTo scrollTop scrollWidth setAttribute ' +
    'setAttributeNS setAttributeNode setAttributeNodeNS setHTML setHTMLUnsafe ' +
    'setPointerCapture shadowRoot slot startViewTransition tagName toggleAttribute ' +
    'webkitMatchesSelector webkitRequestFullScreen webkitRequestFullscreen',
  ErrorEvent: 'colno error filename lineno message',
  Event: 'AT_TARGET BUBBLING_PHASE CAPTURING_PHASE NONE bubbles cancelBubble cancelable composed ' +
    'composedPath currentTarget defaultPrevented eventPhase initEvent preventDefault ' +
    'returnValue srcElement stopImmediatePropagation stopPropagation target timeStamp type',
  EventTarget: 'addEventListener dispatchEvent removeEventListener when',
  FocusEvent: 'relatedTarget',
  HTMLAnchorElement: 'attributionSrc charset coords download hash host hostname href hrefTranslate hreflang ' +
    'interestForElement name origin password pathname ping port protocol referrerPolicy rel ' +
    'relList rev search shape target text toString type username',
  HTMLAreaElement: 'alt attributionSrc coords download hash host hostname href interestForElement noHref ' +
    'origin password pathname ping port protocol referrerPolicy rel relList search shape ' +
    'target toString username',
  HTMLAudioElement: '',
  HTMLBRElement: 'clear',
  HTMLBaseElement: 'href target',
  HTMLBodyElement: 'aLink background bgColor link onafterprint onbeforeprint onbeforeunload onblur onerror ' +
    'onfocus ongamepadconnected ongamepaddisconnected onhashchange onlanguagechange onload ' +
    'onmessage onmessageerror onoffline ononline onpagehide onpageshow onpopstate ' +
    'onrejectionhandled onresize onscroll onstorage onunhandledrejection onunload text vLink',
  HTMLButtonElement: 'checkValidity command commandForElement disabled form formAction formEnctype formMethod ' +
    'formNoValidate formTarget interestForElement labels name popoverTargetAction ' +
    'popoverTargetElement reportValidity setCustomValidity type validationMessage validity ' +
    'value willValidate',
  HTMLCanvasElement: 'captureStream getContext height toBlob toDataURL transferControlToOffscreen width',
  HTMLCollection: 'item length namedItem',
  HTMLDListElement: 'compact',
  HTMLDataElement: 'value',
  HTMLDataListElement: 'options',
  HTMLDetailsElement: 'name open',
  HTMLDialogElement: 'close closedBy open requestClose returnValue show showModal',
  HTMLDivElement: 'align',
  HTMLElement: 'accessKey attachInternals attributeStyleMap autocapitalize autocorrect autofocus blur ' +
    'click contentEditable dataset dir draggable editContext enterKeyHint focus focusGroup ' +
    'focusGroupStart hidden hidePopover inert innerText inputMode isContentEditable lang ' +
    'nonce offsetHeight offsetLeft offsetParent offsetTop offsetWidth onabort ' +
    'onanimationcancel onanimationend onanimationiteration onanimationstart onauxclick ' +
    'onbeforeinput onbeforematch onbeforetoggle onbeforexrselect onblur oncancel oncanplay ' +
    'oncanplaythrough onchange onclick onclose oncommand oncontentvisibilityautostatechange ' +
    'oncontextlost oncontextmenu oncontextrestored oncopy oncuechange oncut ondblclick ondrag ' +
    'ondragend ondragenter ondragleave ondragover ondragstart ondrop ondurationchange ' +
    'onemptied onended onerror onfocus onformdata ongotpointercapture oninput oninvalid ' +
    'onkeydown onkeypress onkeyup onload onloadeddata onloadedmetadata onloadstart ' +
    'onlostpointercapture onmousedown onmouseenter onmouseleave onmousemove onmouseout ' +
    'onmouseover onmouseup onmousewheel onpaste onpause onplay onplaying onpointercancel ' +
    'onpointerdown onpointerenter onpointerleave onpointermove onpointerout onpointerover ' +
    'onpointerrawupdate onpointerup onprogress onratechange onreset onresize onscroll ' +
    'onscrollend onscrollsnapchange onscrollsnapchanging onsecuritypolicyviolation onseeked ' +
    'onseeking onselect onselectionchange onselectstart onslotchange onstalled onsubmit ' +
    'onsuspend ontimeupdate ontoggle ontransitioncancel ontransitionend ontransitionrun ' +
    'ontransitionstart onvolumechange onwaiting onwebkitanimationend ' +
    'onwebkitanimationiteration onwebkitanimationstart onwebkittransitionend onwheel ' +
    'outerText popover showPopover spellcheck style tabIndex title togglePopover translate ' +
    'virtualKeyboardPolicy writingSuggestions',
  HTMLEmbedElement: 'align getSVGDocument height name src type width',
  HTMLFieldSetElement: 'checkValidity disabled elements form name reportValidity setCustomValidity type ' +
    'validationMessage validity willValidate',
  HTMLFontElement: 'color face size',
  HTMLFormElement: 'acceptCharset action autocomplete checkValidity elements encoding enctype length method ' +
    'name noValidate rel relList reportValidity requestSubmit reset submit target',
  HTMLHRElement: 'align color noShade size width',
  HTMLHeadElement: '',
  HTMLHeadingElement: 'align',
  HTMLHtmlElement: 'version',
  HTMLImageElement: 'align alt attributionSrc border browsingTopics complete crossOrigin currentSrc decode ' +
    'decoding fetchPriority height hspace isMap loading longDesc lowsrc name naturalHeight ' +
    'naturalWidth referrerPolicy sizes src srcset useMap vspace width x y',
  HTMLInputElement: 'accept align alt autocomplete checkValidity checked createValueRange defaultChecked ' +
    'defaultValue dirName disabled files form formAction formEnctype formMethod ' +
    'formNoValidate formTarget height incremental indeterminate labels list max maxLength min ' +
    'minLength multiple name pattern placeholder popoverTargetAction popoverTargetElement ' +
    'readOnly reportValidity required select selectionDirection selectionEnd selectionStart ' +
    'setCustomValidity setRangeText setSelectionRange showPicker size src step stepDown ' +
    'stepUp type useMap validationMessage validity value valueAsDate valueAsNumber ' +
    'webkitEntries webkitdirectory width willValidate',
  HTMLLIElement: 'type value',
  HTMLLabelElement: 'control form htmlFor',
  HTMLLegendElement: 'align form',
  HTMLLinkElement: 'as blocking charset crossOrigin disabled fetchPriority href hreflang imageSizes ' +
    'imageSrcset integrity media referrerPolicy rel relList rev sheet sizes target type',
  HTMLMapElement: 'areas name',
  HTMLMarqueeElement: 'behavior bgColor direction height hspace loop scrollAmount scrollDelay start stop ' +
    'trueSpeed vspace width',
  HTMLMediaElement: 'HAVE_CURRENT_DATA HAVE_ENOUGH_DATA HAVE_FUTURE_DATA HAVE_METADATA HAVE_NOTHING ' +
    'NETWORK_EMPTY NETWORK_IDLE NETWORK_LOADING NETWORK_NO_SOURCE addTextTrack autoplay ' +
    'buffered canPlayType captureStream controls controlsList crossOrigin currentSrc ' +
    'currentTime defaultMuted defaultPlaybackRate disableRemotePlayback duration ended error ' +
    'load loading loop mediaKeys muted networkState onencrypted onwaitingforkey pause paused ' +
    'play playbackRate played preload preservesPitch readyState remote seekable seeking ' +
    'setMediaKeys setSinkId sinkId src srcObject textTracks volume ' +
    'webkitAudioDecodedByteCount webkitVideoDecodedByteCount',
  HTMLMenuElement: 'compact',
  HTMLMetaElement: 'content httpEquiv media name scheme',
  HTMLMeterElement: 'high labels low max min optimum value',
  HTMLModElement: 'cite dateTime',
  HTMLOListElement: 'compact reversed start type',
  HTMLObjectElement: 'align archive border checkValidity code codeBase codeType contentDocument contentWindow ' +
    'data declare form getSVGDocument height hspace name reportValidity setCustomValidity ' +
    'standby type useMap validationMessage validity vspace width willValidate',
  HTMLOptGroupElement: 'disabled label',
  HTMLOptionElement: 'defaultSelected disabled form index label selected text value',
  HTMLOutputElement: 'checkValidity defaultValue form htmlFor labels name reportValidity setCustomValidity ' +
    'type validationMessage validity value willValidate',
  HTMLParagraphElement: 'align',
  HTMLPictureElement: '',
  HTMLPreElement: 'width',
  HTMLProgressElement: 'labels max position value',
  HTMLQuoteElement: 'cite',
  HTMLScriptElement: 'async attributionSrc blocking charset crossOrigin defer event fetchPriority htmlFor ' +
    'innerText integrity noModule referrerPolicy src text textContent type',
  HTMLSelectElement: 'add autocomplete checkValidity disabled form item labels length multiple name namedItem ' +
    'options remove reportValidity required selectedIndex selectedOptions setCustomValidity ' +
    'showPicker size type validationMessage validity value willValidate',
  HTMLSlotElement: 'assign assignedElements assignedNodes name',
  HTMLSourceElement: 'height media sizes src srcset type width',
  HTMLSpanElement: '',
  HTMLStyleElement: 'blocking disabled media sheet type',
  HTMLTableCaptionElement: 'align',
  HTMLTableCellElement: 'abbr align axis bgColor cellIndex ch chOff colSpan headers height noWrap rowSpan scope ' +
    'vAlign width',
  HTMLTableColElement: 'align ch chOff span vAlign width',
  HTMLTableElement: 'align bgColor border caption cellPadding cellSpacing createCaption createTBody ' +
    'createTFoot createTHead deleteCaption deleteRow deleteTFoot deleteTHead frame insertRow ' +
    'rows rules summary tBodies tFoot tHead width',
  HTMLTableRowElement: 'align bgColor cells ch chOff deleteCell insertCell rowIndex sectionRowIndex vAlign',
  HTMLTableSectionElement: 'align ch chOff deleteRow insertRow rows vAlign',
  HTMLTemplateElement: 'content htmlFor shadowRootClonable shadowRootCustomElementRegistry ' +
    'shadowRootDelegatesFocus shadowRootMode shadowRootReferenceTarget shadowRootSerializable ' +
    'shadowRootSlotAssignment',
  HTMLTextAreaElement: 'autocomplete checkValidity cols createValueRange defaultValue dirName disabled form ' +
    'labels maxLength minLength name placeholder readOnly reportValidity required rows select ' +
    'selectionDirection selectionEnd selectionStart setCustomValidity setRangeText ' +
    'setSelectionRange textLength type validationMessage validity value willValidate wrap',
  HTMLTimeElement: 'dateTime',
  HTMLTitleElement: 'text',
  HTMLTrackElement: 'ERROR LOADED LOADING NONE default kind label readyState src srclang track',
  HTMLUListElement: 'compact type',
  HTMLVideoElement: 'cancelVideoFrameCallback disablePictureInPicture getVideoPlaybackQuality height ' +
    'onenterpictureinpicture onleavepictureinpicture playsInline poster ' +
    'requestPictureInPicture requestVideoFrameCallback videoHeight videoWidth ' +
    'webkitDecodedFrameCount webkitDroppedFrameCount width',
  Headers: 'append delete entries forEach get getSetCookie has keys set values',
  InputEvent: 'data dataTransfer getTargetRanges inputType isComposing',
  KeyboardEvent: 'DOM_KEY_LOCATION_LEFT DOM_KEY_LOCATION_NUMPAD DOM_KEY_LOCATION_RIGHT ' +
    'DOM_KEY_LOCATION_STANDARD altKey charCode code ctrlKey getModifierState ' +
    'initKeyboardEvent isComposing key keyCode location metaKey repeat shiftKey',
  Location: 'ancestorOrigins assign hash host hostname href origin pathname port protocol reload ' +
    'replace search toString valueOf',
  MessageChannel: 'port1 port2',
  MessageEvent: 'data initMessageEvent lastEventId origin ports source userActivation',
  MessagePort: 'close onmessage onmessageerror postMessage start',
  MouseEvent: 'altKey button buttons clientX clientY ctrlKey fromElement getModifierState ' +
    'initMouseEvent layerX layerY metaKey movementX movementY offsetX offsetY pageX pageY ' +
    'relatedTarget screenX screenY shiftKey toElement x y',
  MutationObserver: 'disconnect observe takeRecords',
  MutationRecord: 'addedNodes attributeName attributeNamespace nextSibling oldValue previousSibling ' +
    'removedNodes target type',
  Node: 'ATTRIBUTE_NODE CDATA_SECTION_NODE COMMENT_NODE DOCUMENT_FRAGMENT_NODE DOCUMENT_NODE ' +
    'DOCUMENT_POSITION_CONTAINED_BY DOCUMENT_POSITION_CONTAINS DOCUMENT_POSITION_DISCONNECTED ' +
    'DOCUMENT_POSITION_FOLLOWING DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC ' +
    'DOCUMENT_POSITION_PRECEDING DOCUMENT_TYPE_NODE ELEMENT_NODE ENTITY_NODE ' +
    'ENTITY_REFERENCE_NODE NOTATION_NODE PROCESSING_INSTRUCTION_NODE TEXT_NODE appendChild ' +
    'baseURI childNodes cloneNode compareDocumentPosition contains firstChild getRootNode ' +
    'hasChildNodes insertBefore isConnected isDefaultNamespace isEqualNode isSameNode ' +
    'lastChild lookupNamespaceURI lookupPrefix nextSibling nodeName nodeType nodeValue ' +
    'normalize ownerDocument parentElement parentNode previousSibling removeChild ' +
    'replaceChild textContent',
  NodeList: 'entries forEach item keys length values',
  Performance: 'clearMarks clearMeasures clearResourceTimings eventCounts getEntries getEntriesByName ' +
    'getEntriesByType interactionCount mark measure memory navigation now ' +
    'onresourcetimingbufferfull setResourceTimingBufferSize timeOrigin timing toJSON',
  PointerEvent: 'altitudeAngle azimuthAngle getCoalescedEvents getPredictedEvents height isPrimary ' +
    'persistentDeviceId pointerId pointerType pressure tangentialPressure tiltX tiltY twist ' +
    'width',
  PromiseRejectionEvent: 'promise reason',
  Request: 'arrayBuffer blob body bodyUsed bytes cache clone credentials destination duplex formData ' +
    'headers integrity isHistoryNavigation isReloadNavigation json keepalive method mode ' +
    'redirect referrer referrerPolicy signal targetAddressSpace text textStream url',
  Response: 'arrayBuffer blob body bodyUsed bytes clone formData headers json ok redirected status ' +
    'statusText text textStream type url',
  Storage: 'clear getItem key length removeItem setItem',
  SubmitEvent: 'submitter',
  Text: 'assignedSlot splitText wholeText',
  TextDecoder: 'decode encoding fatal ignoreBOM',
  TextEncoder: 'encode encodeInto encoding',
  UIEvent: 'detail initUIEvent pseudoTarget sourceCapabilities view which',
  URL: 'hash host hostname href origin password pathname port protocol search searchParams ' +
    'toJSON toString username',
  URLSearchParams: 'append delete entries forEach get getAll has keys set size sort toString values',
  Worker: 'onerror onmessage postMessage terminate',
  Window: 'onabort onafterprint onanimationcancel onanimationend onanimationiteration ' +
    'onanimationstart onappinstalled onauxclick onbeforeinput onbeforeinstallprompt ' +
    'onbeforematch onbeforeprint onbeforetoggle onbeforeunload onbeforexrselect onblur ' +
    'oncancel oncanplay oncanplaythrough onchange onclick onclose oncommand ' +
    'oncontentvisibilityautostatechange oncontextlost oncontextmenu oncontextrestored ' +
    'oncuechange ondblclick ondevicemotion ondeviceorientation ondeviceorientationabsolute ' +
    'ondrag ondragend ondragenter ondragleave ondragover ondragstart ondrop ondurationchange ' +
    'onemptied onended onerror onfocus onformdata ongamepadconnected ongamepaddisconnected ' +
    'ongotpointercapture onhashchange oninput oninvalid onkeydown onkeypress onkeyup ' +
    'onlanguagechange onload onloadeddata onloadedmetadata onloadstart onlostpointercapture ' +
    'onmessage onmessageerror onmousedown onmouseenter onmouseleave onmousemove onmouseout ' +
    'onmouseover onmouseup onmousewheel onoffline ononline onpagehide onpagereveal onpageshow ' +
    'onpageswap onpause onplay onplaying onpointercancel onpointerdown onpointerenter ' +
    'onpointerleave onpointermove onpointerout onpointerover onpointerrawupdate onpointerup ' +
    'onpopstate onprogress onratechange onrejectionhandled onreset onresize onscroll ' +
    'onscrollend onscrollsnapchange onscrollsnapchanging onsearch onsecuritypolicyviolation ' +
    'onseeked onseeking onselect onselectionchange onselectstart onslotchange onstalled ' +
    'onstorage onsubmit onsuspend ontimeupdate ontoggle ontransitioncancel ontransitionend ' +
    'ontransitionrun ontransitionstart onunhandledrejection onunload onvolumechange onwaiting ' +
    'onwebkitanimationend onwebkitanimationiteration onwebkitanimationstart ' +
    'onwebkittransitionend onwheel',
};

/** @type {Record<string, string>} */
const tags = {
  HTMLAnchorElement: 'a',
  HTMLAreaElement: 'area',
  HTMLAudioElement: 'audio',
  HTMLBaseElement: 'base',
  HTMLQuoteElement: 'blockquote q',
  HTMLBodyElement: 'body',
  HTMLBRElement: 'br',
  HTMLButtonElement: 'button',
  HTMLCanvasElement: 'canvas',
  HTMLTableCaptionElement: 'caption',
  HTMLTableColElement: 'col colgroup',
  HTMLDataElement: 'data',
  HTMLDataListElement: 'datalist',
  HTMLModElement: 'del ins',
  HTMLDetailsElement: 'details',
  HTMLDialogElement: 'dialog',
  HTMLDivElement: 'div',
  HTMLDListElement: 'dl',
  HTMLEmbedElement: 'embed',
  HTMLFieldSetElement: 'fieldset',
  HTMLFontElement: 'font',
  HTMLFormElement: 'form',
  HTMLHeadingElement: 'h1 h2 h3 h4 h5 h6',
  HTMLHeadElement: 'head',
  HTMLHRElement: 'hr',
  HTMLHtmlElement: 'html',
  HTMLImageElement: 'img',
  HTMLInputElement: 'input',
  HTMLLabelElement: 'label',
  HTMLLegendElement: 'legend',
  HTMLLIElement: 'li',
  HTMLLinkElement: 'link',
  HTMLMapElement: 'map',
  HTMLMarqueeElement: 'marquee',
  HTMLMenuElement: 'menu',
  HTMLMetaElement: 'meta',
  HTMLMeterElement: 'meter',
  HTMLObjectElement: 'object',
  HTMLOListElement: 'ol',
  HTMLOptGroupElement: 'optgroup',
  HTMLOptionElement: 'option',
  HTMLOutputElement: 'output',
  HTMLParagraphElement: 'p',
  HTMLPictureElement: 'picture',
  HTMLPreElement: 'pre',
  HTMLProgressElement: 'progress',
  HTMLScriptElement: 'script',
  HTMLSelectElement: 'select',
  HTMLSlotElement: 'slot',
  HTMLSourceElement: 'source',
  HTMLSpanElement: 'span',
  HTMLStyleElement: 'style',
  HTMLTableElement: 'table',
  HTMLTableSectionElement: 'tbody tfoot thead',
  HTMLTableCellElement: 'td th',
  HTMLTemplateElement: 'template',
  HTMLTextAreaElement: 'textarea',
  HTMLTimeElement: 'time',
  HTMLTitleElement: 'title',
  HTMLTableRowElement: 'tr',
  HTMLTrackElement: 'track',
  HTMLUListElement: 'ul',
  HTMLVideoElement: 'video',
};

/** @type {Record<string, string>} */
const styles = {
  all: 'accentColor additiveSymbols alignContent alignItems alignSelf alignmentBaseline all ' +
    'anchorName anchorScope animation animationComposition animationDelay animationDirection ' +
    'animationDuration animationFillMode animationIterationCount animationName ' +
    'animationPlayState animationRange animationRangeEnd animationRangeStart ' +
    'animationTimeline animationTimingFunction animationTrigger appRegion appearance ' +
    'ascentOverride aspectRatio backdropFilter backfaceVisibility background ' +
    'backgroundAttachment backgroundBlendMode backgroundClip backgroundColor backgroundImage ' +
    'backgroundOrigin backgroundPosition backgroundPositionX backgroundPositionY ' +
    'backgroundRepeat backgroundSize basePalette baselineShift baselineSource blockSize ' +
    'border borderBlock borderBlockColor borderBlockEnd borderBlockEndColor ' +
    'borderBlockEndStyle borderBlockEndWidth borderBlockStart borderBlockStartColor ' +
    'borderBlockStartStyle borderBlockStartWidth borderBlockStyle borderBlockWidth ' +
    'borderBottom borderBottomColor borderBottomLeftRadius borderBottomRightRadius ' +
    'borderBottomStyle borderBottomWidth borderCollapse borderColor borderEndEndRadius ' +
    'borderEndStartRadius borderImage borderImageOutset borderImageRepeat borderImageSlice ' +
    'borderImageSource borderImageWidth borderInline borderInlineColor borderInlineEnd ' +
    'borderInlineEndColor borderInlineEndStyle borderInlineEndWidth borderInlineStart ' +
    'borderInlineStartColor borderInlineStartStyle borderInlineStartWidth borderInlineStyle ' +
    'borderInlineWidth borderLeft borderLeftColor borderLeftStyle borderLeftWidth ' +
    'borderRadius borderRight borderRightColor borderRightStyle borderRightWidth borderShape ' +
    'borderSpacing borderStartEndRadius borderStartStartRadius borderStyle borderTop ' +
    'borderTopColor borderTopLeftRadius borderTopRightRadius borderTopStyle borderTopWidth ' +
    'borderWidth bottom boxDecorationBreak boxShadow boxSizing breakAfter breakBefore ' +
    'breakInside bufferedRendering captionSide caretAnimation caretColor caretShape clear ' +
    'clip clipPath clipRule color colorInterpolation colorInterpolationFilters colorRendering ' +
    'colorScheme columnCount columnFill columnGap columnHeight columnRule columnRuleBreak ' +
    'columnRuleColor columnRuleInset columnRuleInsetCap columnRuleInsetCapEnd ' +
    'columnRuleInsetCapStart columnRuleInsetEnd columnRuleInsetJunction ' +
    'columnRuleInsetJunctionEnd columnRuleInsetJunctionStart columnRuleInsetStart ' +
    'columnRuleStyle columnRuleVisibilityItems columnRuleWidth columnSpan columnWidth ' +
    'columnWrap columns contain containIntrinsicBlockSize containIntrinsicHeight ' +
    'containIntrinsicInlineSize containIntrinsicSize containIntrinsicWidth container ' +
    'containerName containerType content contentVisibility cornerBlockEndShape ' +
    'cornerBlockStartShape cornerBottomLeftShape cornerBottomRightShape cornerBottomShape ' +
    'cornerEndEndShape cornerEndStartShape cornerInlineEndShape cornerInlineStartShape ' +
    'cornerLeftShape cornerRightShape cornerShape cornerStartEndShape cornerStartStartShape ' +
    'cornerTopLeftShape cornerTopRightShape cornerTopShape counterIncrement counterReset ' +
    'counterSet cursor cx cy d descentOverride direction display dominantBaseline ' +
    'dynamicRangeLimit emptyCells epubCaptionSide epubTextCombine epubTextEmphasis ' +
    'epubTextEmphasisColor epubTextEmphasisStyle epubTextOrientation epubTextTransform ' +
    'epubWordBreak epubWritingMode fallback fieldSizing fill fillOpacity fillRule filter flex ' +
    'flexBasis flexDirection flexFlow flexGrow flexLineCount flexShrink flexWrap float ' +
    'floodColor floodOpacity font fontDisplay fontFamily fontFeatureSettings fontKerning ' +
    'fontLanguageOverride fontOpticalSizing fontPalette fontSize fontSizeAdjust fontStretch ' +
    'fontStyle fontSynthesis fontSynthesisSmallCaps fontSynthesisStyle fontSynthesisWeight ' +
    'fontVariant fontVariantAlternates fontVariantCaps fontVariantEastAsian fontVariantEmoji ' +
    'fontVariantLigatures fontVariantNumeric fontVariantPosition fontVariationSettings ' +
    'fontWeight forcedColorAdjust frameSizing gap grid gridArea gridAutoColumns gridAutoFlow ' +
    'gridAutoRows gridColumn gridColumnEnd gridColumnGap gridColumnStart gridGap gridRow ' +
    'gridRowEnd gridRowGap gridRowStart gridTemplate gridTemplateAreas gridTemplateColumns ' +
    'gridTemplateRows height hyphenateCharacter hyphenateLimitChars hyphens imageOrientation ' +
    'imageRendering inherits initialLetter initialValue inlineSize inset insetBlock ' +
    'insetBlockEnd insetBlockStart insetInline insetInlineEnd insetInlineStart interactivity ' +
    'interestDelay interestDelayEnd interestDelayStart interpolateSize isolation ' +
    'justifyContent justifyItems justifySelf left letterSpacing lightingColor lineBreak ' +
    'lineGapOverride lineHeight listStyle listStyleImage listStylePosition listStyleType ' +
    'margin marginBlock marginBlockEnd marginBlockStart marginBottom marginInline ' +
    'marginInlineEnd marginInlineStart marginLeft marginRight marginTop marginTrim marker ' +
    'markerEnd markerMid markerStart mask maskClip maskComposite maskImage maskMode ' +
    'maskOrigin maskPosition maskRepeat maskSize maskType mathDepth mathShift mathStyle ' +
    'maxBlockSize maxHeight maxInlineSize maxWidth minBlockSize minHeight minInlineSize ' +
    'minWidth mixBlendMode navigation negative objectFit objectPosition objectViewBox offset ' +
    'offsetAnchor offsetDistance offsetPath offsetPosition offsetRotate opacity order orphans ' +
    'outline outlineColor outlineOffset outlineStyle outlineWidth overflow overflowAnchor ' +
    'overflowBlock overflowClipMargin overflowInline overflowWrap overflowX overflowY overlay ' +
    'overrideColors overscrollBehavior overscrollBehaviorBlock overscrollBehaviorInline ' +
    'overscrollBehaviorX overscrollBehaviorY pad padding paddingBlock paddingBlockEnd ' +
    'paddingBlockStart paddingBottom paddingInline paddingInlineEnd paddingInlineStart ' +
    'paddingLeft paddingRight paddingTop page pageBreakAfter pageBreakBefore pageBreakInside ' +
    'pageMarginSafety pageOrientation paintOrder perspective perspectiveOrigin placeContent ' +
    'placeItems placeSelf pointerEvents position positionAnchor positionArea positionTry ' +
    'positionTryFallbacks positionTryOrder positionVisibility prefix printColorAdjust quotes ' +
    'r range readingFlow readingOrder resize result right rotate rowGap rowRule rowRuleBreak ' +
    'rowRuleColor rowRuleInset rowRuleInsetCap rowRuleInsetCapEnd rowRuleInsetCapStart ' +
    'rowRuleInsetEnd rowRuleInsetJunction rowRuleInsetJunctionEnd rowRuleInsetJunctionStart ' +
    'rowRuleInsetStart rowRuleStyle rowRuleVisibilityItems rowRuleWidth rubyAlign ' +
    'rubyOverhang rubyPosition rule ruleBreak ruleColor ruleInset ruleInsetCap ruleInsetEnd ' +
    'ruleInsetJunction ruleInsetStart ruleOverlap ruleStyle ruleVisibilityItems ruleWidth rx ' +
    'ry scale scrollAxisLock scrollBehavior scrollInitialTarget scrollMargin ' +
    'scrollMarginBlock scrollMarginBlockEnd scrollMarginBlockStart scrollMarginBottom ' +
    'scrollMarginInline scrollMarginInlineEnd scrollMarginInlineStart scrollMarginLeft ' +
    'scrollMarginRight scrollMarginTop scrollMarkerGroup scrollPadding scrollPaddingBlock ' +
    'scrollPaddingBlockEnd scrollPaddingBlockStart scrollPaddingBottom scrollPaddingInline ' +
    'scrollPaddingInlineEnd scrollPaddingInlineStart scrollPaddingLeft scrollPaddingRight ' +
    'scrollPaddingTop scrollSnapAlign scrollSnapStop scrollSnapType scrollTargetGroup ' +
    'scrollTimeline scrollTimelineAxis scrollTimelineName scrollbarColor scrollbarGutter ' +
    'scrollbarWidth shapeImageThreshold shapeMargin shapeOutside shapeRendering size ' +
    'sizeAdjust speak speakAs src stopColor stopOpacity stroke strokeDasharray ' +
    'strokeDashoffset strokeLinecap strokeLinejoin strokeMiterlimit strokeOpacity strokeWidth ' +
    'suffix symbols syntax system tabSize tableLayout textAlign textAlignLast textAnchor ' +
    'textAutospace textBox textBoxEdge textBoxTrim textCombineUpright textDecoration ' +
    'textDecorationColor textDecorationLine textDecorationSkipInk textDecorationStyle ' +
    'textDecorationThickness textEmphasis textEmphasisColor textEmphasisPosition ' +
    'textEmphasisStyle textFit textIndent textJustify textOrientation textOverflow ' +
    'textRendering textShadow textSizeAdjust textSpacingTrim textTransform ' +
    'textUnderlineOffset textUnderlinePosition textWrap textWrapMode textWrapStyle ' +
    'timelineScope timelineTrigger timelineTriggerActivationRange ' +
    'timelineTriggerActivationRangeEnd timelineTriggerActivationRangeStart ' +
    'timelineTriggerActiveRange timelineTriggerActiveRangeEnd timelineTriggerActiveRangeStart ' +
    'timelineTriggerName timelineTriggerSource top touchAction transform transformBox ' +
    'transformOrigin transformStyle transition transitionBehavior transitionDelay ' +
    'transitionDuration transitionProperty transitionTimingFunction translate triggerScope ' +
    'types unicodeBidi unicodeRange userSelect vectorEffect verticalAlign viewTimeline ' +
    'viewTimelineAxis viewTimelineInset viewTimelineName viewTransitionClass ' +
    'viewTransitionGroup viewTransitionName viewTransitionScope visibility whiteSpace ' +
    'whiteSpaceCollapse widows width willChange windowDrag wordBreak wordSpacing wordWrap ' +
    'writingMode x y zIndex zoom',
  numeric: 'animationIterationCount baselineShift borderImageOutset borderImageSlice ' +
    'borderImageWidth columnCount columns cx cy epubCaptionSide epubTextCombine ' +
    'epubTextEmphasis epubTextEmphasisColor epubTextEmphasisStyle epubTextOrientation ' +
    'epubTextTransform epubWordBreak epubWritingMode fillOpacity flexGrow flexLineCount ' +
    'flexShrink floodOpacity fontSizeAdjust fontWeight gridArea gridColumn gridColumnEnd ' +
    'gridColumnStart gridRow gridRowEnd gridRowStart hyphenateLimitChars initialLetter ' +
    'lineHeight mathDepth opacity order orphans r readingOrder rx ry scale ' +
    'shapeImageThreshold stopOpacity strokeDasharray strokeDashoffset strokeMiterlimit ' +
    'strokeOpacity strokeWidth tabSize widows x y zIndex zoom',
};

/** @type {Record<string, string>} */
const scopes = {
  worker: 'PERSISTENT TEMPORARY addEventListener atob btoa caches cancelAnimationFrame ' +
    'clearInterval clearTimeout close createImageBitmap crossOriginIsolated crypto ' +
    'dispatchEvent fetch fonts importScripts indexedDB isSecureContext location name ' +
    'navigator onerror onlanguagechange onmessage onmessageerror onrejectionhandled ' +
    'onrtctransform onunhandledrejection origin performance postMessage queueMicrotask ' +
    'removeEventListener reportError requestAnimationFrame scheduler self setInterval ' +
    'setTimeout structuredClone trustedTypes webkitRequestFileSystem ' +
    'webkitRequestFileSystemSync webkitResolveLocalFileSystemSyncURL ' +
    'webkitResolveLocalFileSystemURL when',
};

module.exports = { members, tags, styles, scopes };
